name: judge
description: Grades a student's repository or a whole class, with a job summary and annotations

inputs:
  command:
    description: "`grade`; `merge`, to join the shards' reports under `path`; or `install` alone"
    default: grade
  path:
    description: The folder or archive to grade, or the folder of reports to merge
    default: ""
  course:
    description: The folder that holds problems/. It may not lie inside `path`
    default: ""
  student:
    description: Whose repository `path` is. Leave it out for a class
    default: ""
  assignment:
    description: An assignment in course.yaml; a problem with no file is MISSING
    default: ""
  problem:
    description: The one problem to grade
    default: ""
  roster:
    description: The class list, as CSV
    default: ""
  layout:
    description: How a class's files are arranged, if it is not recognised
    default: ""
  shard:
    description: The share of the class to grade, as I/N
    default: ""
  pass-mark:
    description: The percentage below which the step fails. By default all must be accepted
    default: ""
  sandbox:
    description: "`required` or `best-effort`"
    default: required
  judge:
    description: A judge that is installed already, to use in place of building one
    default: ""

outputs:
  reports:
    description: The folder that holds report.json and the other reports
    value: ${{ steps.run.outputs.reports }}
  score:
    description: The points earned; empty after a judge error
    value: ${{ steps.run.outputs.score }}
  max-score:
    description: The points possible
    value: ${{ steps.run.outputs.max-score }}

runs:
  using: composite
  steps:
    - id: key
      if: inputs.judge == ''
      shell: bash
      run: echo "key=$("$GITHUB_ACTION_PATH/pipelines/install.sh" --key)" >> "$GITHUB_OUTPUT"

    - id: cache
      if: inputs.judge == ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/judge-installed
        key: ${{ steps.key.outputs.key }}

    - id: install
      shell: bash
      env:
        JUDGE: ${{ inputs.judge }}
      run: |
        judge=$("$GITHUB_ACTION_PATH/pipelines/install.sh" "$RUNNER_TEMP/judge-installed")
        echo "judge=$judge" >> "$GITHUB_OUTPUT"

    # Saved now, since a failed submission fails the job, and a failed job saves nothing.
    - if: inputs.judge == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/judge-installed
        key: ${{ steps.key.outputs.key }}

    - id: run
      if: inputs.command != 'install'
      shell: bash
      # Inputs reach the script as variables only, so that none can be read as shell code.
      env:
        JUDGE: ${{ steps.install.outputs.judge }}
        JUDGE_COMMAND: ${{ inputs.command }}
        JUDGE_PATH: ${{ inputs.path }}
        JUDGE_COURSE: ${{ inputs.course }}
        JUDGE_STUDENT: ${{ inputs.student }}
        JUDGE_ASSIGNMENT: ${{ inputs.assignment }}
        JUDGE_PROBLEM: ${{ inputs.problem }}
        JUDGE_ROSTER: ${{ inputs.roster }}
        JUDGE_LAYOUT: ${{ inputs.layout }}
        JUDGE_SHARD: ${{ inputs.shard }}
        JUDGE_PASS_MARK: ${{ inputs.pass-mark }}
        JUDGE_SANDBOX: ${{ inputs.sandbox }}
      run: '"$GITHUB_ACTION_PATH/pipelines/github/step.sh"'
