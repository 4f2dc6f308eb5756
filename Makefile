# A thin front on CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD := cmake --build

.PHONY: all play test test-sanitized lint format bench clean

all:
	@scripts/packages check build
	@test -f build/build.ninja || cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DGROTTO_UNITY=ON
	@$(BUILD) build -j $(JOBS) --target gc gp

play:
	@scripts/packages install build
	@$(MAKE) --no-print-directory all
	@./gp

test:
	@scripts/packages install build test
	@$(MAKE) --no-print-directory all
	@cmake -S . -B build -DGROTTO_TESTS=ON >/dev/null
	@$(BUILD) build -j $(JOBS)
	@ctest --test-dir build -j $(JOBS) --output-on-failure --no-tests=error

# The engine's tests pin checksums, so passing them here shows that Clang plays the same game as GCC.
test-sanitized:
	@scripts/packages install build test lint
	@CXX=clang++ cmake -S . -B build/sanitized -G Ninja -DGROTTO_TESTS=ON -DGROTTO_UNITY=ON \
	  -DCMAKE_CXX_FLAGS='-O1 -fsanitize=address,undefined -fno-sanitize-recover=all' >/dev/null
	@$(BUILD) build/sanitized -j $(JOBS) --target engine_tests
	@ctest --test-dir build/sanitized -L engine -j $(JOBS) --output-on-failure --no-tests=error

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

clean:
	rm -rf build
