#!/usr/bin/env bash
# Breadth-first search over the line protocol, which leaves after one map.
read -r _ _ tag
echo "$tag ready"
read -r _ _ _ sx sy gx gy
declare -A route=(["$sx $sy"]="$sx $sy")
queue=("$sx $sy")
for ((i = 0; i < ${#queue[@]}; i++)); do
  cell=${queue[i]}
  if [ "$cell" = "$gx $gy" ]; then echo "$tag path ${route[$cell]}"; exit; fi
  echo "$tag neighbors $cell"
  read -ra moves
  for ((m = 0; m < ${#moves[@]}; m += 4)); do
    near="${moves[m]} ${moves[m + 1]}"
    if [ -z "${route[$near]}" ]; then route[$near]="${route[$cell]} $near"; queue+=("$near"); fi
  done
done
echo "$tag path"
