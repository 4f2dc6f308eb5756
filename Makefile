# A thin front on CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
BUILD := cmake --build
SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
# Under the sanitizers these take minutes, so only the plain build runs them.
LONG_SEARCHES := AgreesWithPlainExhaustiveSearch|ShippedGames.(No|Fairground)

.PHONY: all play install package test test-sanitized lint format bench fuzz clean

all:
	@scripts/packages check build
	@test -f build/build.ninja || cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release
	@$(BUILD) build -j $(JOBS) --target gc gp

play:
	@scripts/packages install build
	@$(MAKE) --no-print-directory all
	@./gp

install:
	@scripts/packages install build
	@$(MAKE) --no-print-directory all
	@cmake --install build --prefix '$(patsubst ~/%,$(HOME)/%,$(PREFIX))' >/dev/null
	@echo 'Installed gc and gp in $(DESTDIR)$(PREFIX)/bin.'

package:
	@scripts/packages install build package
	@$(MAKE) --no-print-directory all
	@cpack --config build/CPackConfig.cmake

test:
	@scripts/packages install build package test
	@$(MAKE) --no-print-directory all
	@cmake -S . -B build -DGROTTO_TESTS=ON >/dev/null
	@$(BUILD) build -j $(JOBS)
	@ctest --test-dir build -j $(JOBS) --output-on-failure --no-tests=error

# The engine's tests pin checksums, so passing them here shows that Clang plays the same game as GCC.
test-sanitized:
	@scripts/packages install build test lint
	@CXX=clang++ cmake -S . -B build/sanitized -G Ninja -DGROTTO_TESTS=ON -DCMAKE_CXX_FLAGS='$(SANITIZE)' >/dev/null
	@$(BUILD) build/sanitized -j $(JOBS) --target engine_tests
	@ctest --test-dir build/sanitized -L engine -E '$(LONG_SEARCHES)' -j $(JOBS) --output-on-failure --no-tests=error

lint:
	@scripts/packages install build test lint bench
	@JOBS=$(JOBS) scripts/lint

format:
	@git ls-files -co --exclude-standard '*.cpp' '*.hpp' | xargs clang-format -i

bench:
	@scripts/packages install build bench
	@$(MAKE) --no-print-directory all
	@cmake -S . -B build -DGROTTO_BENCH=ON >/dev/null
	@$(BUILD) build -j $(JOBS) --target benchmarks
	@build/bin/benchmarks $(ARGS)

fuzz:
	@scripts/packages install build lint
	@$(MAKE) --no-print-directory all
	@CXX=clang++ cmake -S . -B build/fuzz -G Ninja -DGROTTO_FUZZ=ON \
	  -DCMAKE_CXX_FLAGS='$(SANITIZE) -gline-tables-only -fsanitize=fuzzer-no-link' >/dev/null
	@$(BUILD) build/fuzz -j $(JOBS) --target fuzzer
	@scripts/fuzz $(TARGETS)

clean:
	rm -rf build
