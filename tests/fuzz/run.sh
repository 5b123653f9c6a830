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
for reader in settings formula genome script save map table; do
    mkdir -p "$folder/seeds/$reader" "$folder/corpus/$reader"
done
cd "$folder/scratch"

cp "$conf"/*.ini "$samples"/lab*.ini "$samples"/moor.ini ../seeds/settings
cp "$samples"/moor.ini "$samples"/moor.map .
cp moor.map ../seeds/map
printf '\357\273\277~#\r\n\r\n *:\r\n' >../seeds/map/windows
printf '[prey]\nmeal = 3\n[moss]\nlike = food\n[owl]\nlike = predator\n' >../seeds/settings/owl.ini
printf '[scenario]\nmodel = web\n[prey]\nlike = prey\nmeal = 3\n[ёж]\nlike = prey\nmeal = 40\n' \
    >../seeds/settings/heir.ini
"$program" config lajfi >../seeds/settings/lajfi-full.ini
# A letter says where the rest of a line goes; see formula.c.
split -l 2 - ../seeds/formula/ <<'END'
Aif every(dt) and once() then add ant k at (1, 2), say "{ant} {m}" else remove bee 50%, infect 2
Dshare(ant where sick) + distinct(v of ant) / least(heat of heat) - 2 years mod season
Apaint water at (9, 9) radius 9, remove all at (3, 3) radius k, store -= 1
Cif around(heat > 2) = 3 or beside(ice) then heat = -heat, hatch ant else paint sand
Bif chance(9) and not hungry then take b from heat, v += 1, store += a, turn normal(9), immunise
Fahead(heat, 5, 30) + count(bee where energy > my.v within 20) + distance(grass)
Eclamp(exp(time) ^ log(k), min(1, 2s), max(sin(year), cos(5m), sqrt(abs(ant_born))))
Jcatch ant within 30, energy += it.v, go away from heat by 2, jump to (x, -y), become ant
Bif ate(grass) or fleeing then go toward bee, face 9 else if age >= 0 then hatch ant, infect, die
Hparent.v + mate.energy * random()
Kif on(ground) then nearest(heading of bee) else mean(x of grass)
Lfloor(v) + round(ant.burn)
Mv <= my.v
Ndistance(5, 5) < 20
Ov / 2
Pwhite to #102030 by v
Qheat + random()
Rsum(heat of heat within 9)
Smost(y of ant)
Theat * x
Gv + k
Istore + ant
Uk * 9
Vage != 1
END
cp "$conf"/genomes/* ../seeds/genome
cp "$conf"/scripts/* "$samples"/*.script ../seeds/script

# Small worlds, so that a mutation often lands on something other than an animal.
flock='set prey.start 4\nset predator.start 2\nset food.sites 3\nrun 2s\nrestart\nadd prey 2'
lajfi='scenario lajfi\nset creature.start 3\nset plants.count 3\ngenome coral\nadd creature'
web='set hare.start 4\nset trout.start 1\nset heather.sites 3\nset weed.sites 2\nrun 1step'
web="$web\npaint rock at 300,60\ninfect 2 at 9,9"
for chart in sparkline large whole phase traits; do
    for model in flock lajfi web; do
        case $model in
        flock) source=ecosystem opening=$flock ;;
        lajfi) source=ecosystem opening=$lajfi ;;
        web) source=moor.ini opening=$web ;;
        esac
        printf '%b\nchart %s\nrun 2steps\nfeed at 5,5\nset world.edges walls\nrun %s\n' \
            "$opening" $chart "$([ $chart = large ] && echo 2steps || echo 10.3s)" >seed.script
        "$program" run $source --script seed.script --seed 1 --save $model.save >/dev/null
        # The contents lie between a head of 24 bytes and a checksum of 8.
        head -c $(($(wc -c <$model.save) - 8)) $model.save | tail -c +25 >../seeds/save/$model-$chart
    done
done
# Two species and a few ancestors, in a save that is shorter than the longest input.
printf '%s\n' 'scenario radiation' 'set creature.start 0' 'set plants.count 2' 'set creature.cap 22' \
    'set creature.idle_cost 0' 'set creature.move_cost 0' 'set creature.fights off' 'run 1step' \
    'set creature.start_energy 65' 'genome starfish' 'add creature 10 at 9,9' 'genome urchin' \
    'add creature 10 at 9,9' 'run 26s' 'remove creature 20' 'run 5s' >seed.script
"$program" run --script seed.script --seed 1 --save lineage.save >/dev/null 2>&1
head -c $(($(wc -c <lineage.save) - 8)) lineage.save | tail -c +25 >../seeds/save/lineage
cp flock.save ../seeds/save
cp "$conf/genomes/coral.ini" .
printf 'load lajfi.save\ngenome coral.ini\nadd creature 2\nrewind 1step\n' >../seeds/script/files
printf 'load web.save\n%b\nadd eagle 2 at 5,5\nset fox.eats hare:3, weed\nrun 1 until fox < 1\n' \
    "$web" >../seeds/script/web
printf 'set world.map moor.map\nset disease.host prey\nrun 1\ninfect\npaint sand at 1,1\n' \
    >../seeds/script/map

tables=../seeds/table
sweep='sweep --for 2steps --seeds 1..2 --vary food.regrow=10,20'
"$program" run --seed 1 --for 3 -o $tables/run.csv
"$program" $sweep -o $tables/sweep.csv
"$program" $sweep --vary world.edges=wrap,walls --summary -o $tables/heat.csv
"$program" $sweep --every 1step --summary -o $tables/series.csv
printf 'run,seed,a.b,c.d,p_mean,p_final\n1,1,1,x,5,1\n2,1,1,y,6,1\n3,1,2,x,7,1\n' >$tables/small-heat
printf 'a.b,runs,step,time,p_mean,p_sd\n1,2,0,0,5,1\n1,2,9,1,6,2\n2,2,0,0,7,1\n' >$tables/small-series
printf '\357\273\277Pond\r\n\r\nt;"a ""b""";t;c\r\nd;(g);d;[l]\r\n0,5;1.234,5;1;NA\r\n1;;2;3e2\r\n' \
    >$tables/spreadsheet
printf '"","day","n"\n"1",2024-02-28,5\n"2",2024-03-01T12:00,-6\n' >$tables/dates
printf '# site n\nnorth 1\nsouth 2\n' >$tables/blanks
awk 'BEGIN { for (t = 0; t < 40; t++) printf "%d\t%.1f\t%.1f\n", t, 20 + 9 * cos(t), 9 + 4 * sin(t) }' \
    >$tables/waves

for reader; do
    echo "fuzz $reader for $seconds s"
    if ! "../fuzz-$reader" -max_total_time="$seconds" -timeout=30 -max_len=32768 \
        -artifact_prefix="$folder/$reader-" "../corpus/$reader" "../seeds/$reader" \
        2>"../$reader.log"; then
        grep -v '^#[0-9]' "../$reader.log" | tail -n 60
        exit 1
    fi
    grep DONE "../$reader.log"
done
