# Feedback on every push. Copy this to .github/workflows/ in the students' template repository, and
# replace your-org/judge, your-org/course-public and hw1.
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          path: submission
          persist-credentials: false

      # What `judge pack --for students` wrote. Students can read whatever this job can.
      - uses: actions/checkout@v5
        with:
          repository: your-org/course-public
          path: course
          persist-credentials: false

      - uses: your-org/judge@main
        with:
          path: submission
          course: course
          assignment: hw1
          student: ${{ github.event.repository.name }}
