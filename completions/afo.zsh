#compdef afo
# Completion for afo. In ~/.zshrc, after compinit: eval "$(afo completion zsh)"
_afo() {
    local -a reply
    reply=("${(@f)$(command afo complete "${words[1,CURRENT-1]} $compstate[quote]$PREFIX" 2>/dev/null)}")
    case $reply[1] in
        files) compset -P '*='; _files; return ;;
        # A menu keeps zsh from cutting the typed text down to what the matches share.
        unlike) compstate[insert]=menu ;;
    esac
    compadd -U -- "${(@)reply[2,-1]}"
}
if [[ $funcstack[1] == _afo ]]; then _afo "$@"; else compdef _afo afo; fi
