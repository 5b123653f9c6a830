#!/bin/sh
# Measures what ecology predicts, prints the figures, and fails if one is out of bounds.
# check.sh PROGRAM SHORES [PART]...
# shellcheck disable=SC2016 # the dollars in single quotes are awk's
set -eu
program=$1 shores=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
seeds=20

# Runs awk on CSV. v("name") is a column of the row, and verdict() prints and counts a result.
table() {
    code=$1
    shift
    awk -F, '
        function v(name) {
            if (!(name in column)) { print "no column " name; failed = 1; exit }
            return $column[name]
        }
        function verdict(holds, text) { print (holds ? "ok    " : "FAILS ") text; failed += !holds }
        function abs(x) { return x < 0 ? -x : x }
        $1 ~ /^[a-z_.]+$/ && $2 ~ /^[a-z_.]+$/ { for (i = 1; i <= NF; i++) column[$i] = i; next }
        '"$code"'
        END { if (!NR) print "FAILS no data"; exit failed > 0 || !NR }' "$@" || : >"$scratch/failed"
}

sweep() {
    "$program" sweep "$@" --seeds "1..$seeds"
}

# 500 hosts that are neither born nor die, 10 of them sick, all within reach of each other.
# R0 = rate * hosts * duration, and the share z that falls sick solves 1 - z = 0.98 exp(-R0 z).
epidemic() {
    for r0 in 0.5 1.5 3; do
        sweep outbreak --for 80 --column infected --column recovered --set grass.sites=0 \
            --set sheep.start=500 --set sheep.burn=0 --set sheep.birth_rate=0 \
            --set disease.start=10 --set disease.radius=2000 --set disease.duration=2 \
            --set disease.lethality=0 --set disease.immunity=0 \
            --set "disease.rate=$(awk "BEGIN { print $r0 / 1000 }")" |
            table '{ size += v("recovered") / 500; sick += v("infected"); n++ }
            END {
                z = 1
                for (i = 0; i < 1000; i++) z = 1 - 0.98 * exp(-r0 * z)
                verdict(n && !sick && abs(size / n - z) <= 0.05,
                    sprintf("epidemic: at R0 = %s the final size is %.3f; theory %.3f", r0, size / n, z))
            }' r0="$r0"
    done
}

# Each death makes room for a birth, so the population stays at its cap. Prints the time at which
# one of four alleles is left, and that allele.
fixation() {
    "$program" run foraging --seed "$2" --for "$(($1 * 30))" --animals "$scratch/animals" \
        --set "prey.start=$1" --set "prey.cap=$1" --set prey.alleles=4 --set prey.death_rate=0.2 \
        --set prey.burn=0 --set prey.breed_energy=0 --set prey.birth_rate=1 --set prey.maturity=0 \
        --set prey.cooldown=0 2>/dev/null |
        table '!time && v("prey_alleles") == 1 { time = v("time") } END { printf "%d,", time }'
    table '{ allele = v("allele") } END { print allele + 0 }' "$scratch/animals"
}

# With three degrees of freedom, chi-squared is above 11.34 once in a hundred.
drift() {
    for size in 12 48; do
        for seed in $(seq "${size}00" "${size}99"); do
            echo "$size,$(fixation "$size" "$seed")"
        done
    done | table '{ time[$1] += $2 / 100; unfixed += !$2; wins[$3]++ }
        END {
            for (a = 1; a <= 4; a++) chi += (wins[a] - 50) ^ 2 / 50
            verdict(!unfixed && chi < 11.34, sprintf("drift: the alleles win %d, %d, %d and %d times; " \
                "chi-squared %.1f; %d unfixed", wins[1], wins[2], wins[3], wins[4], chi, unfixed))
            verdict(time[12] < time[48],
                sprintf("drift: one is left after %.0f s among 12, and %.0f s among 48", time[12], time[48]))
        }'
}

volterra() {
    for rate in 0 0.003; do
        sweep cycles --for 15m --summary --vary "prey.death_rate=$rate" --set "predator.death_rate=$rate"
    done | table '{ prey[++n] = v("prey_mean"); hunters[n] = v("predators_mean"); left = v("predators_survived") }
        END {
            verdict(prey[2] > prey[1] && hunters[2] < hunters[1] && left >= 0.8,
                sprintf("volterra: a harvest takes prey from %.1f to %.1f, and predators from %.1f to %.1f; " \
                    "they last in %.0f%%", prey[1], prey[2], hunters[1], hunters[2], 100 * left))
        }'
}

rivals() {
    sweep rivals --for 15m --vary clover.sites=0,60 | table '
        { left[v("clover.sites"), (v("rabbit_final") > 0) + (v("vole_final") > 0)]++ }
        v("clover.sites") == 0 { gone += v("vole_extinct_at") }
        END {
            verdict(left[0, 1] >= 0.9 * seeds, sprintf("rivals: one grazer is left in %d of %d, after %.0f s",
                left[0, 1], seeds, left[0, 1] ? gone / left[0, 1] : 0))
            verdict(left[60, 2] >= 0.9 * seeds, sprintf("rivals: with clover both stay in %d", left[60, 2]))
        }' seeds=$seeds
}

refuge() {
    sweep refuge --for 15m --vary world.map=patches,none | table '
        { both[v("world.map")] += v("mouse_final") > 0 && v("weasel_final") > 0 }
        END {
            verdict(both["patches"] >= 0.8 * seeds && both["none"] <= 0.2 * seeds,
                sprintf("refuge: both last in %d of %d with the map, and in %d without",
                    both["patches"], seeds, both["none"]))
        }' seeds=$seeds
}

# The eagles go after 5 minutes. The means are of the 10 minutes after that, with and without them.
chain() {
    sweep chain --for 10m | table '
        { all += v("hare_final") > 0 && v("fox_final") > 0 && v("eagle_final") > 0 }
        END { verdict(all >= 0.8 * seeds, sprintf("chain: all levels last in %d of %d", all, seeds)) }
        ' seeds=$seeds
    printf 'run 5m\nremove eagle\nrun 10m\n' >"$scratch/cull"
    for seed in $(seq $seeds); do
        "$program" run chain --seed "$seed" --for 15m >>"$scratch/kept"
        "$program" run chain --seed "$seed" --for 15m --script "$scratch/cull" >>"$scratch/culled"
    done
    table 'v("time") > 300 { n[cut]++; fox[cut] += v("fox"); hare[cut] += v("hare"); grass[cut] += v("grass") }
        END {
            for (i = 0; i < 2; i++) { fox[i] /= n[i]; hare[i] /= n[i]; grass[i] /= n[i] }
            verdict(fox[1] > fox[0] && hare[1] < hare[0] && grass[1] > grass[0],
                sprintf("chain: removing the eagles takes foxes from %.1f to %.1f, hares from %.1f to %.1f, " \
                    "and grass from %.1f to %.1f", fox[0], fox[1], hare[0], hare[1], grass[0], grass[1]))
        }' cut=0 "$scratch/kept" cut=1 "$scratch/culled"
}

# Being caught is the only selection here: prey neither starve nor flee, and the 8 predators never
# die or rest. The rise must be more than two standard errors.
confusion() {
    sweep ecosystem --for 10m --summary --vary prey.confusion=0,1 --column prey_flocking \
        --set prey.flocking=0.5 --set prey.flock_radius=30 --set prey.flocking_mutation=0.3 \
        --set prey.start=100 --set prey.cap=100 --set prey.burn=0 --set prey.breed_energy=0 \
        --set prey.maturity=2 --set prey.cooldown=2 --set prey.fear_radius=0 --set predator.burn=0 \
        --set predator.birth_rate=0 --set predator.sated=1000000 --set predator.digest=0 2>/dev/null |
        table '{ trait[++n] = v("prey_flocking_mean"); variance += v("prey_flocking_sd") ^ 2 / v("runs") }
        END {
            verdict(trait[2] - trait[1] > 2 * sqrt(variance),
                sprintf("confusion: flocking ends at %.2f without it and %.2f with it; standard error %.2f",
                    trait[1], trait[2], sqrt(variance)))
        }'
}

valley_setting() {
    "$program" config valley | sed -n "/^\[$1]/,/^\[/s/^$2 = \([^;]*\).*/\1/p"
}

# Shores are judged at the end of each run (see shores.c), allowing for the noise in a small count.
valley() {
    for seed in $(seq $seeds); do
        "$program" run valley --seed "$seed" --for 1h --animals "$scratch/animals$seed"
    done >"$scratch/valley"
    for kind in hare fish goose fox hawk pike; do
        table '{ sum += v(kind); n++ }
            v("time") == 3600 {
                mean = sum / n; means += mean; least = runs++ && least < mean ? least : mean
                born += v(kind "_born"); arrived += v(kind "_arrived")
                few += v(kind "_born") < 3 * v(kind "_arrived"); sum = n = 0
            }
            END {
                verdict(least >= 3 && born >= 5 * arrived && !few,
                    sprintf("valley: %s averages %.1f, and %.1f in the worst seed; %.1f births a migrant",
                        kind, means / runs, least, born / arrived))
            }' kind=$kind "$scratch/valley"
        habitat=$(valley_setting $kind lives_on)
        for seed in $(seq $seeds); do
            "$shores" "$seed" $kind "$habitat" <"$scratch/animals$seed"
        done | tr ' ' , | table '{ seen += $1; even += $2; crowd = $3 > crowd ? $3 : crowd }
            END {
                verdict(even && seen <= 1.2 * even + 3 * sqrt(even) && crowd <= 10,
                    sprintf("valley: %s is %.2f times as dense on shores; at most %d together",
                        kind, seen / even, crowd))
            }' kind=$kind
    done
}

# A species counts if it has 10 creatures, and fits if their mean lobes are within 1.5 of the petals
# of a plant.
radiation() {
    for seed in $(seq $seeds); do
        "$program" run radiation --seed "$seed" --for 15m --every 15m --tree "$scratch/tree$seed" \
            --animals "$scratch/animals" >/dev/null
        table '{ count[v("species")]++; lobes[v("species")] += v("lajfi_1_m1") }
            END {
                for (name in count) {
                    mean = lobes[name] / count[name]
                    large += count[name] >= 10
                    fit += count[name] >= 10 && (abs(mean - 3) <= 1.5 || abs(mean - 8) <= 1.5 || abs(mean - 13) <= 1.5)
                }
                print NR - 1 "," large + 0 "," fit + 0
            }' "$scratch/animals"
    done | table '{ least = NR > 1 && least < $1 ? least : $1; radiated += $2 >= 3 && $3 == $2 }
        END {
            verdict(NR == seeds && least > 0, sprintf("radiation: the fewest creatures at the end are %d", least))
            verdict(radiated >= 0.8 * seeds,
                sprintf("radiation: three or more species, each near the petals, in %d of %d", radiated, seeds))
        }' seeds=$seeds
    # A name lasts from its origin to its tip: its own branch, and each that it shares as first child.
    cat "$scratch"/tree* | table '
        {
            gsub(/[(),;]/, " & "); n = split($0, word, " "); depth = 0
            for (i = 1; i <= n; i++) {
                if (word[i] == "(") first[++depth] = 0
                else if (word[i] == ")") last = first[depth--]
                else if (split(word[i], part, ":") == 2) {
                    if (part[1] != "") last = ++names
                    life[last] += part[2]
                    if (!first[depth]) first[depth] = last
                }
            }
        }
        END {
            for (i = 1; i <= names; i++) lasting += life[i] > 60
            verdict(lasting > names / 2, sprintf("radiation: %d of %d names last over a minute", lasting, names))
        }'
    sweep radiation --for 15m --set plants.kinds=1 --column species | table '{ sum += v("species"); n++ }
        END { verdict(n && sum / n < 2, sprintf("radiation: with one kind of plant, %.2f species", sum / n)) }'
}

# Each quality goes from 0 to 1, and is at a limit within 0.1 of either. A slide there can take an hour.
form() {
    sweep radiation --for 15m --vary creature.fights=on,off --column mean_spikes | table '
        { spikes[v("creature.fights"), v("seed")] = v("mean_spikes") }
        END {
            for (i = 1; i <= seeds; i++) {
                spikier += spikes["on", i] > spikes["off", i]; on += spikes["on", i]; off += spikes["off", i]
            }
            verdict(spikier >= 0.8 * seeds, sprintf("form: spikier with fights in %d of %d; %.2f against %.2f",
                spikier, seeds, on / seeds, off / seeds))
        }' seeds=$seeds
    sweep radiation --for 1h --column mean_spikes --column mean_reach --column mean_bulk >"$scratch/form"
    for quality in spikes reach bulk; do
        table '{
                share = v("mean_" quality); limited += abs(share - 0.5) > 0.4
                low = n++ && low < share ? low : share; high = share > high ? share : high
            }
            END {
                verdict(limited < n, sprintf("form: after an hour, %s is from %.2f to %.2f, at a limit in %d of %d",
                    quality, low, high, limited, n))
            }' quality=$quality "$scratch/form"
    done
}

ants() {
    sweep ants --for 40 --vary ant.marking=0,1 --column delivered --column following --column trails | table '
        { home[v("ant.marking")] += v("delivered") / seeds }
        v("ant.marking") { following += v("following") / seeds; ground += v("trails") / seeds }
        END {
            verdict(following > 2 * ground && ground > 0,
                sprintf("ants: trails cover %.2f of the ground and hold %.2f of the searchers", ground, following))
            verdict(home[0] && home[1] >= 1.5 * home[0],
                sprintf("ants: %.0f loads come home with scent, and %.0f without", home[1], home[0]))
        }' seeds=$seeds
}

# A vein is a chain of touching squares, 20 units wide, that each hold two cells or more. In a
# network the longest has most of the cells, and more squares than a line across the world.
slime() {
    for turning in 40 0; do
        for seed in $(seq $seeds); do
            "$program" run slime --seed "$seed" --for 15 --set cell.turning=$turning \
                --animals "$scratch/cells" >/dev/null
            table 'function flood(x, y,    i, sum) {
                    x = (x + 48) % 48; y = (y + 24) % 24
                    if (cells[x, y] < 2) return 0
                    sum = cells[x, y]; cells[x, y] = 0; squares++
                    for (i = 0; i < 9; i++) sum += flood(x + i % 3 - 1, y + int(i / 3) - 1)
                    return sum
                }
                { cells[int(v("x") / 20), int(v("y") / 20)]++; n++ }
                END {
                    for (square = 0; square < 48 * 24; square++) {
                        squares = 0; held = flood(square % 48, int(square / 48))
                        if (held > most) { most = held; longest = squares }
                    }
                    print most / n "," longest
                }' "$scratch/cells"
        done | table '{ networks += $1 > 0.5 && $2 > 2 * 48; held += $1 / seeds }
            END {
                verdict(NR == seeds && (turning ? networks >= 0.8 * seeds : !networks),
                    sprintf("slime: turning by %d, a network in %d of %d; the longest vein has %.2f of the cells",
                        turning, networks, seeds, held))
            }' seeds=$seeds turning=$turning
    done
}

# On a square, half of the forests are crossed at the threshold of site percolation, 0.593.
fire() {
    sweep fire --for 25 --set world.width=720 --set world.height=720 --set world.replant=0 \
        --vary world.density=0.573,0.613 --column crossed | table '
        { crossed[v("world.density")] += v("crossed") }
        END {
            verdict(crossed[0.573] < seeds / 2 && crossed[0.613] > seeds / 2,
                sprintf("fire: of %d forests, it crosses %d at a density of 0.573 and %d at 0.613",
                    seeds, crossed[0.573], crossed[0.613]))
        }' seeds=$seeds
}

fireflies() {
    sweep fireflies --for 30 --vary firefly.coupling=0,1 --column unison | table '
        { together[v("firefly.coupling")] += v("unison") > 0.8; unison[v("firefly.coupling")] += v("unison") / seeds }
        END {
            verdict(together[1] >= 0.8 * seeds && unison[0] < 0.2,
                sprintf("fireflies: in step in %d of %d; unison is %.2f, and %.2f without coupling",
                    together[1], seeds, unison[1], unison[0]))
        }' seeds=$seeds
}

# The range of the temperature, from the dimmest sun to the brightest.
daisyworld() {
    sweep daisyworld --for 45 --every 1 --vary land.vigour=0,3 | table '
        {
            run = v("land.vigour") SUBSEP v("seed"); t = v("temperature")
            if (!(run in low) || t < low[run]) low[run] = t
            if (!(run in high) || t > high[run]) high[run] = t
        }
        END {
            for (i = 1; i <= seeds; i++) {
                bare = high[0, i] - low[0, i]; moved = high[3, i] - low[3, i]
                steady += moved < bare / 3; mean += moved / seeds
            }
            verdict(steady == seeds, sprintf("daisyworld: it moves %.1f degrees, and %.1f when bare; under a third in %d of %d",
                mean, bare, steady, seeds))
        }' seeds=$seeds
}

# The mill smokes for the first 45 s.
moths() {
    sweep moths --for 90 --every 45 | table '
        v("time") == 45 { rose += v("dark") > 0.8; sooty += v("dark") / seeds }
        v("time") == 90 { fell += v("moth") && v("dark") < 0.2; clean += v("dark") / seeds }
        END {
            verdict(rose >= 0.9 * seeds && fell >= 0.9 * seeds,
                sprintf("moths: %.2f are dark under soot, over 0.8 in %d of %d; then %.2f, under 0.2 in %d",
                    sooty, rose, seeds, clean, fell))
        }' seeds=$seeds
}

# The yield is that of the second minute, when the first glut is over.
fishery() {
    sweep fishery --for 2m --every 1m --set world.tile=48 --set world.closed=0 --vary world.fleet=2,8,24 >"$scratch/open"
    table 'v("time") { yield[v("world.fleet")] += (v("time") == 60 ? -1 : 1) * v("fish_eaten") / seeds }
        END {
            verdict(yield[8] > 1.5 * yield[2] && yield[8] > 1.5 * yield[24],
                sprintf("fishery: 2, 8 and 24 boats land %.0f, %.0f and %.0f fish a minute",
                    yield[2], yield[8], yield[24]))
        }' seeds=$seeds "$scratch/open"
    sweep fishery --for 2m --every 1m --set world.tile=48 --vary world.fleet=24 >"$scratch/reserve"
    table 'v("time") == 120 && v("world.fleet") == 24 { stock[closed] += v("fish") / seeds; low[closed] += v("fish") < 30 }
        END {
            verdict(low[0] >= 0.9 * seeds && stock[1] && !low[1],
                sprintf("fishery: 24 boats leave %.0f fish, under 30 in %d of %d; with a reserve %.0f, under 30 in %d",
                    stock[0], low[0], seeds, stock[1], low[1]))
        }' seeds=$seeds closed=0 "$scratch/open" closed=1 "$scratch/reserve"
}

# A year is 10 s. After ten of them, wolves that are due in year 11 have had no effect.
yellowstone() {
    sweep yellowstone --for 100 --every 10 --vary world.release=3,11 | table '
        { due = v("world.release"); untimely += (v("wolf") > 0) != (v("time") > 10 * (due - 1)) }
        v("time") == 100 { elk[due, v("seed")] = v("elk"); willow[due, v("seed")] = v("willow") }
        END {
            for (i = 1; i <= seeds; i++) {
                cascades += elk[3, i] && elk[3, i] < elk[11, i] / 2 && willow[3, i] > 5 * willow[11, i]
                for (due = 3; due <= 11; due += 8) { herd[due] += elk[due, i] / seeds; cover[due] += willow[due, i] / seeds }
            }
            verdict(!untimely && cascades >= 0.8 * seeds,
                sprintf("yellowstone: wolves take elk from %.0f to %.0f and willow from %.2f to %.2f; " \
                    "a cascade in %d of %d", herd[11], herd[3], cover[11], cover[3], cascades, seeds))
        }' seeds=$seeds
}

islands() {
    sweep islands --for 2m --every 2m | table '
        v("time") {
            large += v("large_near") / seeds; small += v("small_near") / seeds
            large_far += v("large_far") / seeds; small_far += v("small_far") / seeds
        }
        END {
            verdict(large > 1.25 * small && large_far > 1.25 * small_far && large > 1.25 * large_far && small > 1.25 * small_far,
                sprintf("islands: the large and the small hold %.1f and %.1f kinds near, and %.1f and %.1f far",
                    large, small, large_far, small_far))
        }' seeds=$seeds
}

# The two banks start at 0.1 and 0.9. Each is averaged over the last 30 s.
sex_ratio() {
    sweep sex-ratio --for 90 --every 5 >"$scratch/banks"
    for bank in west east; do
        table 'v("time") > 60 { bias[v("seed")] += v(bank) / 6 }
            END {
                for (i = 1; i <= seeds; i++) { mean += bias[i] / seeds; near += abs(bias[i] - 0.5) < 0.15 }
                verdict(abs(mean - 0.5) < 0.05 && near >= 0.9 * seeds,
                    sprintf("sex_ratio: the %s bank comes to %.3f, within 0.15 of a half in %d of %d", bank, mean, near, seeds))
            }' seeds=$seeds bank=$bank "$scratch/banks"
    done
}

# A sweep takes no script that changes its columns, so each seed is a run of its own.
lasts() {
    printf 'run 20s\n%b\nrun 5m\n' "$2" >"$scratch/script"
    for seed in $(seq $seeds); do
        "$program" run ecosystem --seed "$seed" --script "$scratch/script" --hash \
            --save "$scratch/save" >/dev/null 2>&1
        "$program" run "$scratch/save" --for 0 2>/dev/null
    done | table '{ alive += v("new") > 0; hosts += v("prey") > 0 && v("predators") > 0 }
        END {
            verdict(alive >= 0.8 * seeds,
                sprintf("templates: %s is alive after 5 minutes in %d of %d; both old species in %d", what, alive, seeds, hosts))
        }' seeds=$seeds "what=$1"
}

templates() {
    for template in plant grazer hunter bird scent; do
        lasts "a $template" "declare new like $template"
    done
    lasts "a fish" 'paint water at 300,200 radius 80\ndeclare new like fish'
    for template in hunter bird; do
        lasts "a $template that eats both" "declare new like $template\nset new.eats prey, predator"
    done
}

[ $# -gt 0 ] || set -- epidemic drift volterra rivals refuge chain confusion valley radiation form \
    ants slime fire fireflies daisyworld \
    moths fishery yellowstone islands sex_ratio templates
for part; do
    case $part in
    epidemic | drift | volterra | rivals | refuge | chain | confusion | valley | radiation | form) $part ;;
    ants | slime | fire | fireflies | daisyworld) $part ;;
    moths | fishery | yellowstone | islands | sex_ratio | templates) $part ;;
    *) echo "no part is called $part" >&2 && exit 2 ;;
    esac
done
[ ! -e "$scratch/failed" ]
