#!/bin/sh
# Usage: run.sh PROGRAM FOLDER SECONDS READER...
# Makes seeds, and runs FOLDER/fuzz-READER on each reader's. The corpus stays in FOLDER/corpus for
# the next run, and an input that fails is left in FOLDER.
set -eu
program=$1 folder=$2 seconds=$3
shift 3
conf=$PWD/conf
samples=$PWD/tests/samples

rm -rf "$folder/seeds" "$folder/scratch"
mkdir -p "$folder/scratch"
for reader in settings genome script save; do
    mkdir -p "$folder/seeds/$reader" "$folder/corpus/$reader"
done
cd "$folder/scratch"

cp "$conf"/*.ini "$samples"/lab*.ini ../seeds/settings
"$program" config lajfi >../seeds/settings/lajfi-full.ini
cp "$conf"/genomes/* ../seeds/genome
cp "$conf"/scripts/* "$samples"/*.script ../seeds/script

# Small worlds, so that a mutation often lands on something other than an animal.
flock='set prey.start 4\nset predator.start 2\nset food.sites 3\nrun 2s\nrestart\nadd prey 2'
lajfi='scenario lajfi\nset creature.start 3\nset plants.count 3\ngenome coral\nadd creature'
for chart in sparkline large whole phase traits; do
    for model in flock lajfi; do
        [ $model = flock ] && opening=$flock || opening=$lajfi
        printf '%b\nchart %s\nrun 2steps\nfeed at 5,5\nset world.edges walls\nrun %s\n' \
            "$opening" $chart "$([ $chart = large ] && echo 2steps || echo 10.3s)" >seed.script
        "$program" run --script seed.script --seed 1 --save $model.save >/dev/null
        # The contents lie between a head of 24 bytes and a checksum of 8.
        head -c $(($(wc -c <$model.save) - 8)) $model.save | tail -c +25 >../seeds/save/$model-$chart
    done
done
cp flock.save ../seeds/save
cp "$conf/genomes/coral.ini" .
printf 'load lajfi.save\ngenome coral.ini\nadd creature 2\nrewind 1step\n' >../seeds/script/files

for reader; do
    echo "fuzz $reader for $seconds s"
    if ! "../fuzz-$reader" -max_total_time="$seconds" -timeout=30 -max_len=16384 \
        -artifact_prefix="$folder/$reader-" "../corpus/$reader" "../seeds/$reader" \
        2>"../$reader.log"; then
        grep -v '^#[0-9]' "../$reader.log" | tail -n 60
        exit 1
    fi
    grep DONE "../$reader.log"
done
