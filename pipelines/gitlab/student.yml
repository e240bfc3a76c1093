# Feedback on every push. Keep this file in a project of your own, and name it as the CI/CD
# configuration file of each student's project: student.yml@your-group/course-public
grade:
  image: ubuntu:24.04
  timeout: 30 minutes
  variables:
    JUDGE_URL: https://gitlab.example.com/your-group/judge.git
    # What `judge pack --for students` wrote.
    COURSE_URL: https://gitlab.example.com/your-group/course-public.git
    JUDGE_ASSIGNMENT: hw1
    PACKAGES: g++ libc6-dev python3
  script:
    # A student could commit reports of their own, or a cache; so this job keeps no cache.
    - rm -rf "$CI_PROJECT_DIR/judge-reports"
    - work=$(mktemp -d) && cd "$work"
    - command -v git || { apt-get update -qq && apt-get install -y -qq git ca-certificates; }
    - git clone --quiet --depth 1 "$JUDGE_URL" judge
    - git clone --quiet --depth 1 "$COURSE_URL" course
    - judge/scripts/need $PACKAGES
    - JUDGE=$(judge/pipelines/install.sh installed)
    - export JUDGE JUDGE_COURSE="$work/course" JUDGE_PATH="$CI_PROJECT_DIR"
    - export JUDGE_STUDENT="$CI_PROJECT_NAME"
    - judge/pipelines/run.sh "$CI_PROJECT_DIR/judge-reports"
  artifacts:
    when: always
    paths: [judge-reports/]
    reports:
      junit: judge-reports/junit.xml
