# Grades a class on several machines. Copy this to .github/workflows/ in the private repository that
# holds your course, and replace your-org/judge.
name: Grade the class

on:
  workflow_dispatch:
    inputs:
      submissions:
        description: The folder or LMS download in this repository
        default: class.zip
      assignment:
        description: An assignment in course.yaml
        default: hw1
      roster:
        description: The class list, if there is one
        default: ""

permissions:
  contents: read

jobs:
  # Fills the cache, so that the shards do not each build the judge.
  install:
    runs-on: ubuntu-24.04
    steps:
      - uses: your-org/judge@main
        with:
          command: install

  grade:
    needs: install
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - id: judge
        uses: your-org/judge@main
        with:
          path: ${{ inputs.submissions }}
          course: .
          assignment: ${{ inputs.assignment }}
          roster: ${{ inputs.roster }}
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          pass-mark: 0

      - if: ${{ !cancelled() && steps.judge.outputs.reports }}
        uses: actions/upload-artifact@v5
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ steps.judge.outputs.reports }}
          overwrite: true

  merge:
    needs: grade
    # After a judge error too: everybody else still gets a grade.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: shard-*
          path: shards

      - id: judge
        uses: your-org/judge@main
        with:
          command: merge
          path: shards
          pass-mark: 0

      - if: ${{ !cancelled() && steps.judge.outputs.reports }}
        uses: actions/upload-artifact@v5
        with:
          name: grades
          path: ${{ steps.judge.outputs.reports }}
          overwrite: true
