#!/bin/bash
# Runs one shard of a race as each task of a Slurm array:
#
#   sbatch --array=1-8 scripts/cluster/slurm-array.sh 8 results/big full
#   gridrace report results/big/shard-* --out results/big
#
# The arguments are the number of shards, a folder for them, and then those of `gridrace run`.
# A task that is requeued or submitted again finishes what is left of its shard.
# Set GRIDRACE if the program is not on the PATH, and add --constraint if the nodes differ.
#
#SBATCH --job-name=gridrace
#SBATCH --exclusive
#SBATCH --mem=0
#SBATCH --requeue
set -euo pipefail

if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    echo "usage: sbatch --array=1-N slurm-array.sh N FOLDER INPUT... [OPTION...]" >&2
    exit 2
fi
shard=$SLURM_ARRAY_TASK_ID count=$1 folder=$2
shift 2

exec "${GRIDRACE:-gridrace}" run --shard "$shard/$count" --out "$folder/shard-$shard" \
    --resume --no-report "$@"
