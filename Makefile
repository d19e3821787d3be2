# `make run`, `make test`, `make deploy`. Each installs what it lacks. `make help` lists the rest.

export PATH := $(CURDIR)/node_modules/.bin:$(PATH)

# These keep wrangler on loopback until it is told to deploy.
export CLOUDFLARE_CF_FETCH_ENABLED := false
export WRANGLER_SEND_METRICS := false
export WRANGLER_SEND_ERROR_REPORTS := false
export WRANGLER_HIDE_BANNER := true
export X_LOCAL_EXPLORER := false

PORT ?= 8787
RELAY_PORT ?= 8788
FUZZ_SECONDS ?= 60
SEED := $(shell date +%s)
CARGO_TARGET_DIR ?= target
WASM := wasm32-unknown-unknown
TOOLS := $(CARGO_TARGET_DIR)/debug
# Another choice of crates means other features, and so compiling most dependencies again.
CRATES ?= -p aqf-generator -p aqf-bindgen
NODE_MODULES := node_modules/.package-lock.json
EXAMPLE := id=hello&title=Hello&text=name&label=Your+name&required&radio=drink&label=Tea+or+coffee?&option=Tea&option=Coffee&other&end

.PHONY: help run run-relay build build-relay deploy-relay bundles native wasm-target browsers toolkit python-tools test-tools packages lint lint-workflows format check test test-seeds test-webkit deploy dist bench fuzz

help: ## List the targets
	@awk -F':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

run: export SITE_ORIGIN ?= http://127.0.0.1:$(PORT)
run: build ## Serve the site on 127.0.0.1:8787 (PORT=… for another)
	@printf '\nTry: %s\n\n' 'http://127.0.0.1:$(PORT)/#$(EXAMPLE)'
	wrangler dev --local --port $(PORT)

run-relay: build-relay ## Run the relay on 127.0.0.1:8788 (RELAY_PORT=… for another), and print its key
	@test -s build/relay.env || (umask 077; node -p '`AQF_CREATE_KEY=$${crypto.randomUUID()}`' >build/relay.env)
	@printf '\nTo ask through it, paste this into another terminal:\n\nexport AQF_SERVER=http://127.0.0.1:%s %s\n\n' $(RELAY_PORT) "$$(cat build/relay.env)"
	wrangler dev --local --config relay/wrangler.toml --env-file $(CURDIR)/build/relay.env --port $(RELAY_PORT)

# Builds the Worker in the folder $(1) into build/$(1). $(2) is its crate, $(3) the name under which its entry script
# imports the bindings, and $(4) holds flags for aqf-bindgen.
define build-worker
	cargo build --locked -p $(2) --target $(WASM) --profile wasm
	$(TOOLS)/aqf-bindgen $(CARGO_TARGET_DIR)/$(WASM)/wasm/$(subst -,_,$(2)).wasm build/$(3) $(4)
	esbuild $(1)/entry.js --bundle --format=esm --log-level=warning --outfile=build/staged/$(1)/index.js \
		--alias:$(3)=./build/$(3)/bindings.js --external:./worker.wasm '--external:cloudflare:*'
	wasm-opt -Os build/$(3)/bindings_bg.wasm -o build/staged/$(1)/worker.wasm
	@# A running wrangler watches the folder, and must never find half a file there.
	mkdir -p build/$(1)
	mv build/staged/$(1)/* build/$(1)/
endef

build: bundles native wasm-target ## Build the Worker into build/worker (docs/deploying.md lists the SITE_… settings)
	$(TOOLS)/aqf-generator . build/site
	$(call build-worker,worker,aqf-worker,bindings)

build-relay: bundles native wasm-target ## Build the relay into build/relay
	$(call build-worker,relay,aqf-relay-worker,relay-bindings,--resettable)

bundles: $(NODE_MODULES) ## Rebuild the committed JS and CSS bundles
	node scripts/bundle.js $(BUNDLE_FLAGS)

$(NODE_MODULES): package-lock.json
	npm ci

native:
	cargo build --locked $(CRATES)

wasm-target:
	@rustup target list --installed | grep -qx $(WASM) || rustup target add $(WASM)

browsers: $(NODE_MODULES)
	@sh scripts/install-browsers.sh chromium headless-shell firefox

toolkit: bundles
	cargo build --locked -p aqf -p aqf-form --bins --examples

python-tools:
	@node scripts/python.js

packages: bundles wasm-target ## Write the wheel and the npm archives for this platform into dist/
	node scripts/packages.js

lint: BUNDLE_FLAGS := --check
lint: bundles native wasm-target python-tools lint-workflows ## Check bundles, formatting, lints and types
	@cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 || rustup component add rustfmt clippy
	cargo fmt --all --check
	rustfmt --edition 2024 --check tests/fuzz/targets/*.rs tests/bench/minimal-worker/src/lib.rs
	biome ci --error-on-warnings
	tsc
	node scripts/check-browsers.js
	build/venv/bin/ruff format --check --quiet .
	build/venv/bin/ruff check --quiet .
	build/venv/bin/mypy --strict toolkit/python/agent_question_forms examples/*.py
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$(TOOLS)/aqf-generator . build/site
	cargo clippy --locked -p aqf-worker -p aqf-relay-worker --target $(WASM) --profile wasm -- -D warnings

# Neither npm nor cargo has a build of actionlint.
lint-workflows: export PATH := $(PATH):$(CURDIR)/build/conda/bin
lint-workflows:
	@command -v actionlint >/dev/null || ! command -v micromamba >/dev/null || \
		micromamba create --yes --quiet --prefix $(CURDIR)/build/conda --channel conda-forge actionlint
	@if command -v actionlint >/dev/null; then actionlint; else echo "Without actionlint, the workflows are not checked."; fi

format: $(NODE_MODULES) python-tools ## Format all code
	cargo fmt --all
	biome check --write
	build/venv/bin/ruff format --quiet .

test-tools: browsers python-tools wasm-target

check test: export CRATES := --workspace --bins --examples --tests

# These search through thousands of generated forms, which takes minutes.
SEARCHING_TESTS := $(patsubst %,tests/format/%.test.js,by-the-guide key-rule properties)
QUICK_TESTS := $(filter-out $(SEARCHING_TESTS),$(wildcard tests/form/*.test.js tests/format/*.test.js)) \
	$(patsubst %,tests/toolkit/%.test.js,commands chat keys prefill)

check: lint ## Run the linters and the quick tests, which need no browser
	cargo test --locked --workspace --quiet
	node --test --test-reporter=dot --test-concurrency=3 $(QUICK_TESTS)

test: ## Run every check and test
	$(MAKE) --no-print-directory -j2 native test-tools
	$(MAKE) --no-print-directory lint dist
	cargo test --locked --workspace
	node scripts/packages.js --dev --out build/packages
	node --test --test-reporter=spec --test-concurrency=3 tests/*/*.test.js

test-seeds: export MODEL_SEED := $(SEED)
test-seeds: export PROPERTY_SEED := $(SEED)
test-seeds: export MODEL_RUNS ?= 25
test-seeds: export PROPERTY_RUNS ?= 10
test-seeds: build toolkit test-tools ## Run many more model and property cases, from a new seed (SEED=… repeats a run)
	@echo "To repeat this run: make test-seeds SEED=$(SEED)"
	node scripts/packages.js --dev --out build/packages
	node --test --test-reporter=spec --test-concurrency=2 $$(grep -l fast-check tests/*/*.test.js)

test-webkit: build toolkit ## Run the main flow in WebKit
	@sh scripts/install-browsers.sh webkit
	xvfb-run -a node --test tests/engines/webkit.js

deploy: build ## Deploy to your Cloudflare account
	wrangler deploy

# The key goes through stdin, since every user of the machine can read a command line.
deploy-relay: build-relay ## Deploy the relay, and set its key to AQF_CREATE_KEY if that is set
	wrangler deploy --config relay/wrangler.toml
	@if [ -n "$$AQF_CREATE_KEY" ]; then \
		printf %s "$$AQF_CREATE_KEY" | wrangler secret put AQF_CREATE_KEY --config relay/wrangler.toml; \
	else echo "AQF_CREATE_KEY is not set here, so the relay keeps the key that it has. Without one it takes no forms."; fi

dist: build build-relay ## Write dist/static for any host, and archives of the site and the relay that need wrangler alone
	$(TOOLS)/aqf-generator --static . dist/static
	tar -czf dist/agent-question-forms.tar.gz wrangler.toml LICENSE docs/deploying.md build/worker/index.js build/worker/worker.wasm
	tar -czf dist/aqf-relay.tar.gz relay/wrangler.toml LICENSE docs/relay.md build/relay/index.js build/relay/worker.wasm

bench: build build-relay browsers ## Measure against the peers (ONLY=page,typing,worker,links,cli,serve,crowd,relay,uploads,limits); needs wrk and GNU time
	cargo build --locked --release -p aqf
	npm ci --prefix tests/bench
	AQF_BIN=$(CARGO_TARGET_DIR)/release/aqf node tests/bench/run.js $(ONLY)

# The parsers have no unsafe code, so no sanitizer is needed, and with that no nightly Rust.
fuzz: ## Fuzz each parser for FUZZ_SECONDS=60; needs a C++ compiler
	@cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz --version 0.13.2
	node tests/fuzz/seed.js
	for target in plain packed pasted chat; do \
		cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none $$target -- \
			-max_total_time=$(FUZZ_SECONDS) -max_len=8192 -rss_limit_mb=512 -timeout=10 || exit; \
	done
