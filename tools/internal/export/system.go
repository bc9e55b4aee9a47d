package export

// An export for Linux, Windows or macOS.

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modfile"
)

var validSystem = regexp.MustCompile(`^(linux|windows|darwin)/(amd64|arm64)$`)

// CheckSystem fails unless OS/ARCH is one that Perilune runs on.
func CheckSystem(system string) error {
	if !validSystem.MatchString(system) {
		return fmt.Errorf("--for takes linux, windows or darwin (which is macOS), and /amd64 or /arm64, but got %q", system)
	}
	return nil
}

// layout is where a system wants things.
type layout struct{ programs, data, extension string }

func layoutOf(os string, b *brand.Brand) layout {
	switch os {
	case "windows":
		return layout{extension: ".exe"}
	case "darwin":
		return layout{programs: b.ID + ".app/Contents/MacOS", data: b.ID + ".app/Contents/Resources"}
	}
	return layout{}
}

func forSystem(g *game, r runtime, system string) (out output, err error) {
	os, arch, _ := strings.Cut(system, "/")
	l := layoutOf(os, &g.brand)
	if err := r.require("perilune"+l.extension, "perilune-server"+l.extension); err != nil {
		return out, err
	}
	client := path.Join(l.programs, g.brand.ID+l.extension)
	server := path.Join(l.programs, g.brand.ServerProgram()+l.extension)
	out.programs = []string{client, server}
	out.files = modfile.Files{
		client:       r.files["perilune"+l.extension],
		server:       r.files["perilune-server"+l.extension],
		licencesName: g.licences(r.files[noticesName]),
	}
	data := modfile.Files{brand.FileName: g.brand.Encode(), brand.ModsName: g.packed}
	out.files.Add(path.Join(l.data, brand.DataFolder), data)
	switch os {
	case "windows":
		out.files[client], err = withWindowsResources(out.files[client], &g.brand)
	case "darwin":
		err = addBundleFiles(out.files, &g.brand)
	}
	if err != nil {
		return out, err
	}
	archive, err := out.addArchive(g.brand.ID+"-"+g.brand.Version, os, arch)
	out.advice = []string{client + " starts the game. " + archive + " holds all the rest, to give to players."}
	return out, err
}

// addArchive packs the files so far, within one folder.
func (o *output) addArchive(folder, os, arch string) (name string, err error) {
	files := modfile.Files{}
	files.Add(folder, o.files)
	var programs []string
	for _, program := range o.programs {
		programs = append(programs, folder+"/"+program)
	}
	var packed bytes.Buffer
	name = folder + "-" + os + "-" + arch
	if os == "linux" {
		name += ".tar.gz"
		err = writeTar(&packed, files, programs)
	} else {
		name += ".zip"
		err = modfile.WriteZip(&packed, files, programs)
	}
	o.files[name] = packed.Bytes()
	return name, err
}

func writeTar(out *bytes.Buffer, files modfile.Files, programs []string) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &tar.Header{Name: name, Size: int64(len(files[name])), Mode: 0o644, ModTime: modfile.Epoch}
		if slices.Contains(programs, name) {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
