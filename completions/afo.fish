# Completion for afo. In ~/.config/fish/config.fish: afo completion fish | source
function __afo_complete
    set -l reply (command afo complete (commandline -cp | string collect) 2>/dev/null)
    if test "$reply[1]" = files
        set -l typed (string match -r '^([^=]*=)?(.*)' -- (commandline -ct))
        set -l before (string match -r '^[^=]*=' -- $typed[1]; or echo)
        printf '%s\n' $before(__fish_complete_path $typed[-1])
    else
        string join \n -- $reply[2..]
    end
end
complete -c afo -f -a '(__afo_complete)'
