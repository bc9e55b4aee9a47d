package export

// Where Windows and macOS look for a program's title and icon.

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"html"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/pngfile"
)

func withWindowsResources(program []byte, b *brand.Brand) ([]byte, error) {
	picture, err := pngfile.Decode(b.Icon)
	if err != nil {
		return nil, err
	}
	icon, err := winres.NewIconFromResizedImage(squareIcon(picture), nil)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	var info version.Info
	info.SetFileVersion(b.Version)
	info.SetProductVersion(b.Version)
	for _, key := range []string{version.ProductName, version.FileDescription} {
		if err := info.Set(version.LangDefault, key, b.Title); err != nil {
			return nil, err
		}
	}
	resources.SetVersionInfo(info)
	var out bytes.Buffer
	if err := resources.WriteToEXE(&out, bytes.NewReader(program)); err != nil {
		return nil, fmt.Errorf("cannot give the Windows program its icon: %w", err)
	}
	return out.Bytes(), nil
}

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleExecutable</key><string>%s</string>
	<key>CFBundleIdentifier</key><string>perilune.game.%s</string>
	<key>CFBundleName</key><string>%[3]s</string>
	<key>CFBundleDisplayName</key><string>%[3]s</string>
	<key>CFBundleShortVersionString</key><string>%s</string>
	<key>CFBundleIconFile</key><string>icon.icns</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

func addBundleFiles(files modfile.Files, b *brand.Brand) error {
	picture, err := pngfile.Decode(b.Icon)
	if err != nil {
		return err
	}
	identifier := strings.ReplaceAll(b.ID, "_", "-")
	const png256 = "ic08"
	files.Add(b.ID+".app/Contents", modfile.Files{
		"Info.plist":          fmt.Appendf(nil, infoPlist, b.ID, identifier, html.EscapeString(b.Title), b.Version),
		"Resources/icon.icns": iconChunk("icns", iconChunk(png256, pngfile.Encode(squareIcon(picture)))),
	})
	return nil
}

// iconChunk is a type, the length of the whole chunk, and its data. An .icns file is one that holds others.
func iconChunk(kind string, data []byte) []byte {
	const headerBytes = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerBytes+len(data))), data...)
}
