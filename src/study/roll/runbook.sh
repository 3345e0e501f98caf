say() { echo "$*" >&2; }
note() { echo "$*" >>"$STATE/log"; }
noted() { grep -qxF -- "$*" "$STATE/log"; }

# Prints NAMESPACE KIND NAME READY WANTED for the controllers that the arguments name.
controllers() {
  local id=A:.metadata.namespace,B:.kind,C:.metadata.name
  local counts=D:.status.readyReplicas,E:.status.numberReady,F:.spec.replicas,G:.status.desiredNumberScheduled
  kubectl get "$@" --ignore-not-found --no-headers -o "custom-columns=$id,$counts" |
    awk '{ print $1, $2, $3, $4 + $5, $6 + $7 }'
}

# Prints NAMESPACE OWNER-KIND OWNER READY for the pods that the arguments select.
owners() {
  local id='A:.metadata.namespace,B:.metadata.ownerReferences[0].kind,C:.metadata.ownerReferences[0].name'
  local ready='D:.status.conditions[?(@.type=="Ready")].status'
  kubectl get pods "$@" --no-headers -o "custom-columns=$id,$ready" |
    awk '{ ready[$1 " " $2 " " $3] += ($4 == "True") } END { for (owner in ready) print owner, ready[owner] }'
}

# Leaves in the file $1 those of its workloads that have fewer Ready pods than they want. One that was short at the
# start, or is an operator's, only needs as many as it had then.
look() {
  local words
  # As many as one node holds are asked for by name. For more, the namespace is listed.
  awk '
    ++count[$1 " " $2] <= 111 { names[$1 " " $2] = names[$1 " " $2] " " $3 }
    END { for (it in names) print it names[it] }' "$1" |
    while read -r -a words; do
      if [[ " ${WATCHED[*]} " == *" ${words[0]}/${words[1]} "* ]]; then
        owners -n "${words[0]}"
      elif ((${#words[@]} > 112)); then
        controllers -n "${words[@]:0:2}"
      else
        controllers -n "${words[@]}"
      fi
    done >"$STATE/now"
  awk '
    { name = $1 " " $2 " " $3 }
    FILENAME ~ /before$/ { had[name] = $4 + 0; if (NF == 4) wanted[name] = $4 + 0; next }
    FILENAME ~ /now$/ { ready[name] = $4 + 0; if (NF == 5) wanted[name] = $5 + 0; next }
    {
      need = (name in had && had[name] < wanted[name]) ? had[name] : wanted[name] + 0
      if (ready[name] + 0 < need) print name, "has", ready[name] + 0, "of", need, "pods Ready"
    }' "$STATE/before" "$STATE/now" "$1" >"$STATE/new"
  mv "$STATE/new" "$1"
}

# Of a long list it watches a sample, and asks for the rest again once that has recovered.
recover() {
  local began=$SECONDS
  sort -u "$STATE/moved" >"$STATE/late"
  look "$STATE/late"
  while [[ -s $STATE/late ]]; do
    head -n 100 "$STATE/late" >"$STATE/sample"
    tail -n +101 "$STATE/late" >"$STATE/new"
    mv "$STATE/new" "$STATE/late"
    while [[ -s $STATE/sample ]]; do
      say "Waiting for recovery:"
      cat "$STATE/sample" >&2
      ((SECONDS - began < TIMEOUT)) || exit 1
      sleep $((5 + (SECONDS - began) / 10))
      look "$STATE/sample"
    done
    [[ ! -s $STATE/late ]] || look "$STATE/late"
  done
  rm "$STATE/moved"
}

# Takes one node out and back. It runs as a job, which Ctrl-C would not reach without the trap.
turn() {
  trap 'exit 130' INT
  trap '(($? == 0)) || touch "$STATE/stop"' EXIT
  if ! noted maintained "$1"; then
    drain "$1"
    # Once any node has failed, work begins on no other.
    [[ ! -e $STATE/stop ]] || exit 1
    (maintain "$1")
    note maintained "$1"
  fi
  kubectl wait --for=condition=Ready "node/$1" --timeout="${TIMEOUT}s"
  if noted cordoned "$1"; then say "$1 was cordoned before the roll, and stays so."; else kubectl uncordon "$1"; fi
  echo "$1" >>"$STATE/back"
}

batch() {
  local number=$1 node
  shift
  if noted finished "$number"; then return 0; fi
  say "Batch $number: $*"
  # All are cordoned first, so that no pod moves to a node of the same batch.
  kubectl cordon "$@"
  for node in "$@"; do owners -A --field-selector "spec.nodeName=$node"; done |
    awk -v watched=" ${WATCHED[*]} " 'index(watched, " " $2 " ") || index(watched, " " $1 "/" $2 " ") { print $1, $2, $3 }' \
      >>"$STATE/moved"
  : >"$STATE/back"
  for node in "$@"; do turn "$node" & done
  wait
  (($(wc -l <"$STATE/back") == $#)) || exit 1
  recover
  note finished "$number"
}

# Nothing of this run goes on once it has ended, so that the next does no node's work twice.
stop() {
  touch "$STATE/stop"
  wait
  rmdir "$STATE/lock"
  say "Stopped, and nodes may be cordoned. Mend the cause and run this again to resume."
}

begin() {
  local watched
  mkdir -p "$STATE"
  if ! mkdir "$STATE/lock"; then
    say "This roll is running already. If it was killed, remove $STATE/lock."
    exit 1
  fi
  trap stop EXIT
  rm -f "$STATE/stop"
  if [[ -e $STATE/log ]]; then
    say "Resuming from $STATE."
  else
    for watched in "${WATCHED[@]}"; do
      case $watched in
        */*) owners -n "${watched%/*}" | awk -v kind="${watched#*/}" '$2 == kind' ;;
        *) controllers "$watched" -A | awk '$4 < $5' ;;
      esac
    done >"$STATE/before"
    # A node that someone else has cordoned stays so.
    kubectl get nodes --no-headers -o custom-columns=A:.metadata.name,B:.spec.unschedulable |
      awk '$2 == "true" { print "cordoned", $1 }' >"$STATE/new"
    mv "$STATE/new" "$STATE/log"
  fi
}

finish() {
  trap - EXIT
  rm -r "$STATE"
  say "Every batch is done."
}
