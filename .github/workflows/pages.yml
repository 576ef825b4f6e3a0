name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, xtask installs all three browsers itself.
    container: rust:1.96-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: /root/.cache/last-one-standing
          key: tools-${{ hashFiles('Cargo.lock', 'crates/xtask/src/toolchain.rs') }}
          restore-keys: tools-
      - run: rustup component add clippy rustfmt
      - run: .ci/run
        env:
          # Firefox will not run as root from another user's home folder.
          HOME: /root
          SITE_URL: ${{ vars.SITE_URL }}
      # The very files that were tested.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
