# Tests every push. A tag such as v1.0 also makes a release with the packages, and publishes the
# site. For that, set the repository's Pages source to "GitHub Actions", and let tags deploy to the
# github-pages environment.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      HANGTIME_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates curl git xz-utils
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache
          key: build-${{ github.sha }}
          restore-keys: build-
      - run: .ci/run
      - name: Pack the site and the Linux program
        run: |
          (cd build/dist/web && cmake -E tar cf ../hangtime-web.zip --format=zip -- *)
          (cd build && cpack && mv hangtime*.deb dist)
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/dist/*.zip
            build/dist/*.deb
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/dist/web

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.zip ./*.deb
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
