name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, type: deb }
          - { os: windows-2022, type: msi }
          - { os: macos-14, type: dmg }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install what JavaFX and jpackage need
        if: matrix.type == 'deb'
        run: sudo apt-get update && sudo apt-get install -y libgtk-3-0 fonts-dejavu-core fakeroot
      - name: Test
        run: mvn -B verify
      - name: Build the installer
        run: mvn -B -Pinstaller -DskipTests package
      - uses: actions/upload-artifact@v4
        with:
          name: pathscope-${{ matrix.type }}
          path: target/installer/*.${{ matrix.type }}
          if-no-files-found: error
