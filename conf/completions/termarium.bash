# Completion of termarium for bash 4 and later; it does not need the bash-completion package.
# Every name comes from the program's --help, `scenarios`, `config` and `run`.
# The functions share the local variables of _termarium.

_termarium_ask() {
    "$program" "$@" 2>/dev/null </dev/null
}

# Fills `words` and `current`. Bash splits at = and :, and this joins those parts again.
_termarium_read_line() {
    local rest=$COMP_LINE i part
    for i in "${!COMP_WORDS[@]}"; do
        part=${COMP_WORDS[i]}
        if ((i == 0)) || [[ $rest == [[:space:]]* ]]; then
            words+=("")
        fi
        rest=${rest#"${rest%%[![:space:]]*}"}
        if ((i == COMP_CWORD)); then
            local typed=$((COMP_POINT - ${#COMP_LINE} + ${#rest}))
            at=$((${#words[@]} - 1))
            current=${words[at]}${part:0:typed > 0 ? typed : 0}
        fi
        words[${#words[@]} - 1]+=$part
        rest=${rest#"$part"}
    done
}

# What the help calls an option's value, such as FILE. Fails if it takes none.
_termarium_kind_of() {
    local pattern=$'\n'"  (-., )?$1(, --[a-z-]+)? ([A-Z][^ ]*)"
    [[ $1 =~ ^-[a-zA-Z-]+$ && $help =~ $pattern ]] && kind=${BASH_REMATCH[3]}
}

# Notes a word that decides the model, and so the settings. A pipe must not be read.
_termarium_note_world() {
    local name=${2//[\\\"\']/}
    name=${name/#\~\//$HOME/}
    [[ -f $name || ! -e $name ]] || return
    case $1 in
    SOURCE) world+=("$name") ;;
    SCRIPT) world+=(--script "$name") ;;
    *KEY=VALUE) changes+=(--set "$name") ;;
    esac
}

# A --set can give other settings an effect, and so bring them into `config`.
_termarium_config() {
    _termarium_ask config "${world[@]}" "${changes[@]}" || _termarium_ask config "${world[@]}" ||
        _termarium_ask config
}

# A line for each setting: SECTION.KEY, and then its choices, if it has any.
# A line without help, such as a kind's `like`, is not a setting.
_termarium_settings() {
    local line section='' key='^(; )?([a-z0-9_]+) = .* ; '
    local choices='\((([^ ()]+, )*[^ ()]+ or ([^ ()]+|a file))\)$'
    while IFS= read -r line; do
        if [[ $line == \[*\] ]]; then
            section=${line//[][]/}
        elif [[ $section != scenario && $line =~ $key ]]; then
            printf %s "$section.${BASH_REMATCH[2]}"
            if [[ $line =~ $choices ]]; then
                line=${BASH_REMATCH[1]% or a file}
                line=${line/ or / }
                printf ' %s' "${line//,/}"
            fi
            echo
        fi
    done < <(_termarium_config)
}

# Offers those of the names in $2 that go on from `value`, each with $1 before it.
_termarium_offer() {
    local name names
    read -rd '' -a names <<<"$2"
    for name in "${names[@]}"; do
        [[ $1$name == "$value"* ]] && COMPREPLY+=("$1$name")
    done
}

_termarium_offer_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$value")
}

_termarium_offer_value() {
    local kind=$1 option=$2 name choices builtins=$'\n'"$1 is a file, or one of: ([^.]*)"
    if [[ $kind == *KEY=* && $value != *=* ]]; then
        local keys='s/ .*//; s/$/=/'
        [[ $option == --vary ]] && keys+='; /^display\./d; /^world\.seed=/d'
        compopt -o nospace 2>/dev/null
        _termarium_offer '' "$(_termarium_settings | sed "$keys")"
    elif [[ $option == --column || ($option == --y && $help == *'  --for '*) ]]; then
        choices=$(_termarium_ask run "${world[@]}" "${changes[@]}" --for 0 | sed -n '/^step,time,/p')
        _termarium_offer "${value%"${value##*,}"}" "${choices//,/ }"
    elif [[ $kind == SOURCE ]]; then
        _termarium_offer '' "$(_termarium_ask scenarios | sed 's/ .*//')"
        _termarium_offer_files
    elif [[ $help =~ $builtins ]]; then
        _termarium_offer '' "${BASH_REMATCH[1]//,/}"
        _termarium_offer_files
    elif [[ $kind == FILE* ]]; then
        _termarium_offer_files
    else
        while read -r name choices; do
            if [[ $name == "${value%%=*}" || --${name#*.} == "$option" ]]; then
                _termarium_offer "${value%"${value##*[=,]}"}" "$choices"
            fi
        done < <(_termarium_settings)
    fi
}

_termarium() {
    local program=${1/#\~\//$HOME/} words=() at current help commands first=1
    local world=() changes=()
    COMPREPLY=()
    _termarium_read_line
    help=$(_termarium_ask --help) || return
    commands=$(sed -n '/^Commands/,/^$/s/^  \([^ ]*\).*/\1/p' <<<"$help")
    if ((at > 1)) && [[ $'\n'$commands$'\n' == *$'\n'"${words[1]}"$'\n'* ]]; then
        help=$(_termarium_ask "${words[1]}" --help)
        first=2
    fi

    local usage='^Usage: [a-z -]+ \[?([A-Z]+)' operand='' due='' option='' ended='' kind i word
    [[ $help =~ $usage && ${BASH_REMATCH[1]} != OPTION ]] && operand=${BASH_REMATCH[1]}
    for ((i = first; i < ${#words[@]}; i++)); do
        word=${words[i]}
        if ((i == at)); then
            continue
        elif [[ $ended || $word != -?* ]]; then
            _termarium_note_world "$operand" "$word"
            operand=''
        elif [[ $word == -- ]]; then
            ((i < at)) && ended=yes
        elif _termarium_kind_of "${word%%=*}"; then
            if [[ $word == *=* ]]; then
                _termarium_note_world "$kind" "${word#*=}"
            elif ((++i == at)); then
                due=$kind option=$word
            else
                _termarium_note_world "$kind" "${words[i]-}"
            fi
        fi
    done

    # Readline replaces only $2, which starts after the last = or : or an open quote.
    local value=${current#[\"\']}
    if [[ $due ]]; then
        _termarium_offer_value "$due" "$option"
    elif [[ ! $ended && $value == -*=* ]]; then
        option=${value%%=*} value=${value#*=}
        value=${value#[\"\']}
        _termarium_kind_of "$option" && _termarium_offer_value "$kind" "$option"
    elif [[ ! $ended && ($value == -* || ! $value$operand) ]]; then
        _termarium_offer '' "$(sed -n 's/^  \(-., \)\{0,1\}\(--[^ ]*\).*/\2/p' <<<"$help")"
    else
        ((at == 1)) && _termarium_offer '' "$commands"
        [[ $operand ]] && _termarium_offer_value "$operand" ''
    fi
    COMPREPLY=("${COMPREPLY[@]#"${value%"$2"}"}")
}

complete -F _termarium termarium
