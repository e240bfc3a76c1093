#!/usr/bin/env bash
# Runs pipelines/slurm.sh on a real Slurm of one node. Its key, ports and state are this script's own,
# so it needs no root, and leaves alone any Slurm that the machine has.
set -euo pipefail
scripts/need slurmctld slurmd slurm-client munge python3
repository=$PWD
PATH=$PATH:/usr/sbin
work=$(mktemp -d)
daemons=()

stop_cluster() {
  local status=$?
  ((status == 0)) || tail -n 15 "$work"/*.log "$work"/results/logs/* >&2 || true
  if ((${#daemons[@]} > 0)); then
    timeout 5 scancel --user "$(id -un)" 2>/dev/null || true
    kill "${daemons[@]}" 2>/dev/null || true
    wait
  fi
  rm -rf "$work"
}
trap stop_cluster EXIT

eventually() {
  for _ in {1..300}; do
    if "$@"; then return; fi
    sleep 0.2
  done
  echo "Gave up waiting for: $*" >&2
  exit 1
}
node_is_idle() { [[ $(sinfo --noheader --format %t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

start_daemon() {
  "$@" >"$work/$1.log" 2>&1 &
  daemons+=($!)
}

start_cluster() {
  local ports host address
  read -ra ports < <(python3 -c 'import socket
held = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(each.getsockname()[1] for each in held))')
  host=$(hostname -s)
  # The daemons listen only where the host's own name leads, which is usually loopback.
  address=$(getent ahostsv4 "$(hostname)" | awk 'NR == 1 { print $1 }')
  export SLURM_CONF=$work/slurm.conf
  mkdir "$work"/{state,spool}
  cat >"$SLURM_CONF" <<CONFIG
ClusterName=test
SlurmctldHost=$host($address)
SlurmctldPort=${ports[0]}
SlurmdPort=${ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=$host NodeAddr=$address CPUs=3
PartitionName=all Nodes=ALL Default=YES State=UP
CONFIG
  # Later releases would otherwise set up control groups.
  if dpkg --compare-versions "$(sinfo --version | cut -d' ' -f2)" ge 24.05; then
    echo CgroupPlugin=disabled >"$work/cgroup.conf"
  fi
  (umask 077 && head -c 128 /dev/urandom >"$work/munge.key")
  chmod 711 "$work"
  start_daemon munged --foreground --key-file "$work/munge.key" --socket "$work/munge.socket" \
    --pid-file "$work/munge.pid" --seed-file "$work/munge.seed"
  eventually test -S "$work/munge.socket"
  start_daemon slurmctld -D -i
  start_daemon slurmd -D
  eventually node_is_idle
}

write_class() {
  mkdir -p course/problems/sum
  printf 'cases:\n  - {input: 1 2, output: 3}\n  - {input: 2 2, output: 4}\n' >course/problems/sum/problem.yaml
  local number operators=(+ '*' -)
  for number in {1..7}; do
    mkdir -p "my class/s00$number"
    printf 'a, b = map(int, input().split())\nprint(a %s b)\n' "${operators[number % 3]}" \
      >"my class/s00$number/sum.py"
  done
}

export JUDGE=$repository/build/bin/judge JUDGE_CACHE_DIR=$work/cache
cd "$work"
write_class
start_cluster
"$JUDGE" grade "my class" -C course --pass-mark 0 --report whole.csv >/dev/null

"$repository/pipelines/slurm.sh" --shards 3 results "my class" -C course >/dev/null
eventually queue_is_empty
cmp whole.csv results/grades.csv

rm results/shards/2.json
"$repository/pipelines/slurm.sh" --shards 3 --only 3 results "my class" -C course >/dev/null
eventually queue_is_empty
grep -q 'missing: 2/3' results/logs/merge.log
[[ ! -e results/grades.csv ]]

"$repository/pipelines/slurm.sh" --shards 3 --only 2 results "my class" -C course >/dev/null
eventually queue_is_empty
cmp whole.csv results/grades.csv
echo "Slurm: three shards merge into the CSV of one run, and a lost shard is refused until it is rerun."
