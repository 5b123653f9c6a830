# Reads a lesson's mdoc, and looks for its tables' rows, in order, in the CSV files of `folder`.
# - A table shows the last file that was named with .Pa.
# - A heading is a column's name. One that starts with a capital is a comment, and is not checked.
# - Under NAME, "a \(+- b" is NAME_mean and NAME_sd.
# - A setting or a time must be the same, and a result the same to the digits shown.

function fail(message) {
    print message
    failed = 1
    exit
}

function open_table(    line, names, i) {
    close(path)
    path = folder "/" file
    if ((getline line < path) <= 0) fail("it writes no " file)
    split("", column)
    for (i = split(line, names, ","); i > 0; i--) column[names[i]] = i
}

function agrees(name, shown,    value, point, half) {
    if (!(name in column)) fail(file " has no column " name)
    value = row[column[name]]
    if (name ~ /\./ || name == "time") return value == shown
    point = index(shown, ".")
    half = 0.5000001 / 10 ^ (point ? length(shown) - point : 0)
    return value ~ /^-?[0-9]/ && value - shown <= half && shown - value <= half
}

function row_agrees(    i, pair) {
    for (i = 1; i <= width; i++) {
        if (heading[i] ~ /^[A-Z]/) continue
        if (split(cell[i], pair, / \\\(\+- /) == 1) {
            if (!agrees(heading[i], cell[i])) return 0
        } else if (!agrees(heading[i] "_mean", pair[1]) || !agrees(heading[i] "_sd", pair[2])) {
            return 0
        }
    }
    return 1
}

function find_row(    line) {
    while ((getline line < path) > 0) {
        split(line, row, ",")
        if (row_agrees()) return 1
    }
    return 0
}

$1 == ".Pa" { file = $2 }
$1 == ".Bl" && $2 == "-column" { inside = 1; open_table() }
$1 == ".El" { inside = 0 }

inside && sub(/^\.It /, "") {
    if (gsub(/Sy /, "")) {
        width = split($0, heading, / Ta /)
    } else if (split($0, cell, / Ta /) == width && find_row()) {
        rows++
    } else {
        fail(file " lacks the row " $0)
    }
}

END {
    if (!failed) printf "%d rows agree; ", rows
    exit failed || !rows
}
