#!/bin/sh
# Adds Dots & Elevens to this user's desktop menu. With --remove, takes it off again.
set -eu

name=dots-and-elevens
here=$(dirname -- "$(readlink -f -- "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/$name.desktop
icon=$data/icons/hicolor/256x256/apps/$name.png

case ${1:-} in
"") ;;
--remove)
    rm -f -- "$entry" "$icon"
    echo "Dots & Elevens is off the menu. Your games and settings are kept."
    exit 0
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# A desktop entry's command is escaped twice: as a quoted argument, and then as a string.
# It goes through nice, which changes nothing here: desktops look a program up before they undo %%.
program=$(printf '%s\n' "$here/$name" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')

mkdir -p -- "${entry%/*}" "${icon%/*}"
cat -- "$here/_internal/icon.png" >"$icon"
{
    grep -v '^Exec=' -- "$here/_internal/$name.desktop"
    printf 'Exec=nice -n 0 "%s" %%f\n' "$program"
} >"$entry"
touch -- "$data/icons/hicolor" # desktops then look for new icons
echo "Dots & Elevens is in the menu, under Games. Run this again if you move its folder."
