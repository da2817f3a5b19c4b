# Completion for afo. In ~/.bashrc: eval "$(afo completion bash)"
_afo() {
    local line=${COMP_LINE:0:COMP_POINT} kind word
    COMPREPLY=()
    # Bash replaces only $2, the text after the last quote, colon or equals sign.
    {
        read -r kind
        while IFS= read -r word; do COMPREPLY+=("$word"); done
    } < <(command afo complete "$line" "${line%"$2"}" 2>/dev/null)
    case $kind in
        files) compopt -o default 2>/dev/null ;;
        # A blank match keeps bash from cutting the typed text down to what the matches share.
        unlike) COMPREPLY+=(" ") ;;
    esac
}
complete -F _afo afo
