#!/bin/sh
# Mounts a volume on the given folder, and gives it each size that it reads. Run it in a mount namespace of its own.
folder=$1

# Nothing outside the namespace can see the volume's sandboxes, and they would keep it in memory.
end_sandboxes() {
  for sandbox in "$folder"/sandboxes/*; do
    pid=$(cat "$sandbox/pid") && grep -qF "$sandbox/state" "/proc/$pid/cmdline" && kill -s KILL -- "-$pid"
  done 2>/dev/null
}

mount -n -t tmpfs -o "size=$2,mode=755" chaos "$folder" || exit
trap end_sandboxes EXIT
trap exit TERM PIPE
echo ready
while read -r bytes; do mount -n -t tmpfs -o "remount,size=$bytes" chaos "$folder"; done
