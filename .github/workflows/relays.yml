name: Check the relays

# A failed run tells the site's owner that a relay no longer carries games.
on:
  schedule:
    - cron: "17 4 * * 2"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install ".[relay]"
      # A site that is built with relays of its own names the same ones here, each after --relay.
      - run: lasca relay check
