# Grades a class on several machines. Copy this to .gitlab-ci.yml in the private project that holds
# your course, and start it with "Run pipeline".
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "web"

stages: [install, grade, merge]

variables:
  JUDGE_URL: https://gitlab.example.com/your-group/judge.git
  PACKAGES: g++ libc6-dev python3
  JUDGE_PASS_MARK: "0"
  SUBMISSIONS:
    value: class.zip
    description: The folder or LMS download in this project
  JUDGE_ASSIGNMENT:
    value: hw1
    description: An assignment in course.yaml
  JUDGE_ROSTER:
    value: ""
    description: The class list, if there is one

default:
  image: ubuntu:24.04

install:
  stage: install
  cache:
    key: judge
    paths: [.judge/installed/]
  script:
    - command -v git || { apt-get update -qq && apt-get install -y -qq git ca-certificates; }
    - git clone --quiet --depth 1 "$JUDGE_URL" .judge/source
    - .judge/source/pipelines/install.sh .judge/installed
  artifacts:
    paths: [.judge/]
    exclude: [.judge/source/build/**/*, .judge/source/.git/**/*]
    expire_in: 1 week

grade:
  stage: grade
  parallel: 4
  script:
    - .judge/source/scripts/need $PACKAGES
    - JUDGE=$(.judge/source/pipelines/install.sh .judge/installed)
    - export JUDGE JUDGE_COURSE=. JUDGE_PATH="$SUBMISSIONS"
    - export JUDGE_SHARD="${CI_NODE_INDEX:-1}/$CI_NODE_TOTAL"
    - .judge/source/pipelines/run.sh "shards/${CI_NODE_INDEX:-1}"
  artifacts:
    when: always
    paths: [shards/]

merge:
  stage: merge
  # After a judge error too: everybody else still gets a grade.
  when: always
  script:
    - JUDGE=$(.judge/source/pipelines/install.sh .judge/installed)
    - export JUDGE JUDGE_COMMAND=merge JUDGE_PATH=shards
    - .judge/source/pipelines/run.sh grades
  artifacts:
    when: always
    paths: [grades/]
    reports:
      junit: grades/junit.xml
