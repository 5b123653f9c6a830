#compdef termarium
# Completion of termarium for zsh.
# Every name comes from the program's --help, `scenarios`, `config` and `run`.
# The functions share the local variables of _termarium.

_termarium_ask() {
    $program "$@" 2>/dev/null </dev/null
}

# Fills `world` with the words that decide the model, and `changes` with each --set, which can give
# other settings an effect and so bring them into `config`. A pipe must not be read.
_termarium_read_world() {
    local kind name
    for kind name in "$operand" "${line[1]}" SCRIPT "${opt_args[--script]}"; do
        name=${${(Q)name}/#\~\//$HOME/}
        [[ -n $name && (-f $name || ! -e $name) ]] || continue
        case $kind in
        SOURCE) world+=($name) ;;
        SCRIPT) world+=(--script $name) ;;
        esac
    done
    # Colons part the values, and a backslash marks those within one.
    for name in ${(s.:.)${opt_args[--set]//\\:/$'\n'}}; do
        [[ $name == *=?* ]] && changes+=(--set ${(Q)${name//$'\n'/:}})
    done
}

# Fills `settings` with SECTION.KEY:HELP, and `choices` by SECTION.KEY.
_termarium_read_settings() {
    local name row section
    _termarium_read_world
    local config=$(_termarium_ask config $world $changes || _termarium_ask config $world ||
        _termarium_ask config)
    for row in ${(f)config}; do
        if [[ $row == \[*\] ]]; then
            section=${row[2,-2]}
        elif [[ $section != scenario && $row == (#b)(\; |)([a-z0-9_]##)' = '[^\;]#'; '(*) ]]; then
            name=$section.$match[2]
            settings+=("$name:$match[3]")
            if [[ $row == (#b)*\((([^\ ]##', ')#[^\ ]##)' or '([^\ ]##|'a file')\) ]]; then
                choices[$name]="${match[1]//,/} ${match[3]:#a file}"
            fi
        fi
    done
}

_termarium_scenarios() {
    local -a scenarios=(${${(f)"$(_termarium_ask scenarios)"}/ ##/:})
    _describe -t scenarios scenario scenarios
}

_termarium_commands() {
    _describe -t commands command verbs
}

# $1 is what the help calls the value, such as FILE, and $2 is the option, if there is one.
_termarium_value() {
    local -a world changes settings names expl builtins=(${(M)help:#$1 is a file, or one of: *})
    local -A choices
    local key="*.${2#--}"
    if [[ $1 == SOURCE ]]; then
        local first=${${(M)CURRENT:#2}:+'commands:command:_termarium_commands'}
        _alternative $first 'scenarios:scenario:_termarium_scenarios' 'files:file:_files'
    elif (($#builtins)); then
        _alternative "names:built-in ${(L)1}:(${${builtins[1]#*: }//[,.]/})" 'files:file:_files'
    elif [[ $1 == FILE* ]]; then
        _files
    elif [[ $2 == --column || ($2 == --y && $operand == SOURCE) ]]; then
        compset -P '*,'
        _termarium_read_world
        names=(${(s:,:)"$(_termarium_ask run $world $changes --for 0 | sed -n '/^step,time,/p')"})
        _wanted columns expl column compadd -a names
    else
        _termarium_read_settings
        [[ $2 == --vary ]] && settings=(${settings:#(display.*|world.seed:*)})
        if [[ $1 == *KEY=* ]]; then
            key=${(b)PREFIX%%=*}
            if ! compset -P '*[=,]'; then
                _describe -t settings setting settings -S =
                return
            fi
        fi
        key=${(k)choices[(i)$key]}
        names=(${=choices[$key]})
        if (($#names)); then
            _wanted values expl value compadd -a names
        else
            _message -e values $1
        fi
    fi
}

_termarium() {
    local program=${${(Q)words[1]}/#\~\//$HOME/} operand row about spec MATCH MBEGIN MEND
    local curcontext=$curcontext state state_descr line
    local -a help verbs specs match mbegin mend
    local -A opt_args
    help=("${(@f)$(_termarium_ask --help)}")
    verbs=(${${${(M)help[1,${help[(i)Options:]}]:#  [a-z]*}#  }/ ##/:})
    if ((CURRENT > 2)) && [[ -n ${(M)verbs:#$words[2]:*} ]]; then
        help=("${(@f)$(_termarium_ask $words[2] --help)}")
        verbs=()
        shift words
        ((CURRENT--))
    fi

    if [[ $help[1] == (#b)'Usage: '[a-z\ -]##(\[|)([A-Z]##)* && $match[2] != OPTION ]]; then
        operand=$match[2]
        specs=(": :->$operand")
    fi
    for row in $help; do
        [[ $row == (#b)'  '(-?', '|)(--[a-z-]##)(' '[A-Z][^\ ]#|)' '##(*) ]] || continue
        local letter=${match[1]%, } name=$match[2] kind=${match[3]# }
        about=${match[4]//(#m)[][\\]/\\$MATCH}
        spec="[$about]${kind:+: :->${kind//:/} $name}"
        specs+=("*$name${kind:+=}$spec" ${letter:+"*$letter$spec"})
    done
    _arguments -C -S : $specs && return
    [[ -n $state ]] && _termarium_value ${=state}
}

_termarium "$@"
