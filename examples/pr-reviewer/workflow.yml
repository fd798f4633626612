# For .github/workflows. The repository has review.js under ci/, and Berth among its development dependencies.
name: Review
on: pull_request
permissions:
  contents: read
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # The script is the base's. Berth fetches the pull request by itself.
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.base_ref }}
      - run: npm ci
      - run: node ci/review.js "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF"
        env:
          BERTH_URL: ${{ vars.BERTH_URL }}
          BERTH_TOKEN: ${{ secrets.BERTH_TOKEN }}
