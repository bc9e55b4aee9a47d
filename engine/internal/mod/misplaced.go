package mod

// What looks like a mod, but is in no place or form to be loaded. Each is named, with what to do.

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/zipfile"
)

// maxMisplaced keeps a folder of something else from filling the screen.
const maxMisplaced = 10

var (
	otherArchive = regexp.MustCompile(`(?i)\.(7z|rar|tar|t?gz|t?bz2?|t?xz|t?zst|lz|lz4|lzma|lzh|zipx|cab|sitx?|dmg|iso)$`)
	splitArchive = regexp.MustCompile(`(?i)\.((zip|7z|rar)\.0\d\d|z\d\d)$`)
	unfinished   = regexp.MustCompile(`(?i)\.(crdownload|part|partial|download|opdownload)$`)
)

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func isArchive(name string) bool { return isZip(name) || whyUnopened(name) != "" }

// whyUnopened completes "FILE ..." for one that stands for a mod but cannot be opened, or else returns "".
func whyUnopened(name string) string {
	switch {
	case otherArchive.MatchString(name):
		return "is an archive, but no zip: unpack it into the mod folder"
	case splitArchive.MatchString(name):
		return "is one part of a split archive: unpack the whole into the mod folder"
	case unfinished.MatchString(name):
		return "is a download that has not finished: download it again"
	case strings.EqualFold(path.Ext(name), ".lnk"):
		return "is a Windows shortcut, which cannot be followed: put the mod itself, or a junction to it, in the mod folder"
	}
	return ""
}

// isMisnamedManifest tells what Notepad makes of mod.toml, among others.
func isMisnamedManifest(name string) bool {
	base := strings.ToLower(path.Base(name))
	return base == manifestName+".txt" || base == manifestName+".toml" || base == "mod.txt"
}

func isManifest(name string) bool { return strings.EqualFold(path.Base(name), manifestName) }

// findMisplaced looks through the files of a folder or a zip that lie in none of its mods' folders.
func findMisplaced(location string, modFolders []string, files []rawFile, unread []string) (faults []*Fault) {
	names := slices.Clone(unread)
	for _, file := range files {
		names = append(names, file.name)
	}
	explained := slices.Clone(modFolders)
	isExplained := func(name string) bool {
		return slices.ContainsFunc(explained, func(folder string) bool { return strings.HasPrefix(name, folder) })
	}
	// In order of how surely each marks a mod: its folder is then accounted for.
	for _, marks := range []func(string) bool{isManifest, isMisnamedManifest, isArchive, isScript} {
		for _, name := range names {
			if len(faults) == maxMisplaced || !marks(name) || isExplained(name) {
				continue
			}
			message, folder := explainMisplaced(location, name, len(modFolders) > 0)
			faults = append(faults, &Fault{Mod: filepath.Base(location), Message: message})
			explained = append(explained, folder)
		}
	}
	return faults
}

// explainMisplaced also returns the start of the paths that its message covers.
func explainMisplaced(location, name string, besideMods bool) (message, covered string) {
	full := filepath.Join(location, name)
	folder, _ := path.Split(name)
	switch {
	case isManifest(name):
		return full + " lies too deep: move its folder into the mod folder itself", folder
	case isMisnamedManifest(name):
		return fmt.Sprintf("%s must be named %s: rename it, with file extensions shown", full, manifestName), folder
	case isZip(name):
		return full + " lies too deep: move it into the mod folder itself", name
	case isArchive(name):
		return full + " " + whyUnopened(name), name
	}
	if top, _, nested := strings.Cut(name, "/"); nested && besideMods {
		return fmt.Sprintf("%s has scripts, but no %s", filepath.Join(location, top), manifestName), top + "/"
	}
	return fmt.Sprintf("%s has scripts, but no %s at its top or one folder down", location, manifestName), ""
}

// looseFiles looks through the files in the mod folder itself, other than those named as archives.
func looseFiles(folder string, names []string) (faults []*Fault) {
	report := func(name, advice string) {
		faults = append(faults, &Fault{Mod: name, Message: filepath.Join(folder, name) + " " + advice})
	}
	manifest := slices.IndexFunc(names, func(name string) bool { return isManifest(name) || isMisnamedManifest(name) })
	if manifest >= 0 {
		report(names[manifest], "lies in the mod folder itself: move it, with the rest of its mod, into a folder of its own")
	}
	for _, name := range names {
		switch {
		case len(faults) == maxMisplaced:
		case isScript(name) && manifest < 0:
			report(name, "lies in the mod folder itself: a script needs a folder of its own, with a "+manifestName)
		case !IsOfKind(name, alwaysRead) && isZipOfAMod(filepath.Join(folder, name)):
			report(name, "is a zip of a mod: rename it to end in .zip, or move it out of the mod folder")
		}
	}
	return faults
}

func isZipOfAMod(file string) bool {
	archive, err := zipfile.Open(file)
	if err != nil {
		return false
	}
	defer archive.Close()
	for _, entry := range archive.File {
		if isManifest(entry.Name) {
			return true
		}
	}
	return false
}
