#!/bin/sh
# Copies the docs into an archive's folder, with every file that they link to. Run it at the top of the repository.
#
#   sh tools/dist/docs.sh FOLDER
set -eu
folder=$1

# linked prints the paths, from the top, that the folder's pages link to.
linked() (
	cd "$folder"
	find . -name '*.md' | while read -r page; do
		grep -o ']([^)#:]*[)#]' "$page" | sed 's/^](//; s/.$//; /^$/d' | while read -r link; do
			realpath -m --relative-to=. "$(dirname "$page")/$link"
		done
	done
)

cp -R README.md CHANGELOG.md config.toml docs mods scripts "$folder"
copied=yes
while [ "$copied" ]; do # a page that is copied may have links of its own
	copied=
	for path in $(linked | sort -u); do
		if [ ! -e "$folder/$path" ] && [ -e "$path" ]; then # other text may look like a link
			cp -R --parents "$path" "$folder"
			copied=yes
		fi
	done
done
