# A thin front on CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
WERROR ?= OFF
SITE ?= build/site
BUILD := cmake --build
# Under the sanitizers these take half a minute or more, so only the plain build runs them.
LONG_SEARCHES := AgreesWithPlainExhaustiveSearch|NeverCallsAWinnable|KeepsTheTruePar|ShippedGames.(No|Fairground|EndHarder)|GrowsHarder

.PHONY: all player site play install package test test-sanitized dev lint format bench bench-page fuzz clean

all:
	@scripts/packages check build
	@test -f build/build.ninja || cmake --preset release -DGROTTO_WERROR=$(WERROR)
	@$(BUILD) build -j $(JOBS) --target gc gp

# What gc convert puts a level into, to make a web page. Only this needs Emscripten.
player:
	@JOBS=$(JOBS) scripts/build-player

site: player
	@$(MAKE) --no-print-directory all
	@scripts/build-site $(SITE)

node_modules: package-lock.json
	@scripts/packages install browser
	@npm ci --no-audit --no-fund
	@touch node_modules

play:
	@scripts/packages install build
	@$(MAKE) --no-print-directory all
	@./gp

install: player
	@scripts/packages install build
	@$(MAKE) --no-print-directory all
	@cmake --install build --prefix '$(patsubst ~/%,$(HOME)/%,$(PREFIX))' >/dev/null
	@echo 'Installed gc and gp in $(DESTDIR)$(PREFIX)/bin.'

package: player
	@scripts/packages install build package
	@$(MAKE) --no-print-directory all
	@cpack --config build/CPackConfig.cmake

test: player node_modules
	@scripts/packages install build package test browser
	@$(MAKE) --no-print-directory all
	@cmake -S . -B build -DGROTTO_TESTS=ON >/dev/null
	@$(BUILD) build -j $(JOBS)
	@ctest --test-dir build -j $(JOBS) --output-on-failure --no-tests=error

# The engine's tests pin checksums, so passing them here shows that Clang plays the same game as GCC.
test-sanitized:
	@scripts/packages install build test lint
	@cmake --preset sanitized >/dev/null
	@$(BUILD) build/sanitized -j $(JOBS) --target engine_tests
	@ctest --test-dir build/sanitized -L engine -E '$(LONG_SEARCHES)' -j $(JOBS) --output-on-failure --no-tests=error

# A file at a time, so it also shows a missing include, which a whole folder would hide.
dev:
	@scripts/packages install build test
	@cmake --preset dev >/dev/null
	@$(BUILD) build/dev -j $(JOBS) --target $(or $(TARGETS),all)

lint: node_modules
	@scripts/packages install build test lint bench
	@JOBS=$(JOBS) scripts/lint

format: node_modules
	@git ls-files -co --exclude-standard '*.cpp' '*.hpp' | xargs clang-format -i
	@npx biome check --write

bench:
	@scripts/packages install build bench
	@$(MAKE) --no-print-directory all
	@cmake -S . -B build -DGROTTO_BENCH=ON >/dev/null
	@$(BUILD) build -j $(JOBS) --target benchmarks
	@build/bin/benchmarks $(ARGS)

bench-page: player node_modules
	@$(MAKE) --no-print-directory all
	@node bench/page_bench.js

fuzz:
	@scripts/packages install build lint
	@$(MAKE) --no-print-directory all
	@cmake --preset fuzz >/dev/null
	@$(BUILD) build/fuzz -j $(JOBS) --target fuzzer
	@scripts/fuzz $(TARGETS)

clean:
	rm -rf build
