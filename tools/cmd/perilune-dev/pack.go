package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"time"
	"unicode/utf8"
)

type packCommand struct {
	modArgument
	Out string `placeholder:"FILE.zip" help:"Write this file, instead of ID-VERSION.zip."`
}

// leftovers are what editors, archivers and earlier packs leave in a folder.
var leftovers = regexp.MustCompile(`(?i)^(\..+|#.*#|__MACOSX|Thumbs\.db|desktop\.ini|.*(~|\.(bak|orig|swp|tmp|zip)))$`)

func (c *packCommand) Run() error {
	mod, err := c.check()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(mod.Path) // through which no link leads outside
	if err != nil {
		return fmt.Errorf("only a folder can be packed: %w", err)
	}
	defer root.Close()
	packed, count, err := pack(root.FS())
	if err != nil {
		return fmt.Errorf("cannot pack %s: %w", c.Mod, err)
	}
	out := cmp.Or(c.Out, mod.ID+"-"+mod.Version+".zip")
	if err := os.WriteFile(out, packed, 0o666); err != nil {
		return err
	}
	fmt.Printf("Wrote %s: %s, %d kB\n", out, counted(count, "file"), (len(packed)+999)/1000)
	return nil
}

// pack leaves out all that could differ between two copies of the same files: times, owners, modes and order.
func pack(folder fs.FS) (packed []byte, count int, _ error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch leftover := err == nil && name != "." && leftovers.MatchString(entry.Name()); {
		case leftover && entry.IsDir():
			return fs.SkipDir
		case leftover || err != nil || entry.IsDir():
			return err
		case !utf8.ValidString(name):
			return fmt.Errorf("the name %q is not UTF-8: rename the file", name)
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		file, err := archive.CreateHeader(&zip.FileHeader{
			Name:     name,
			Method:   zip.Deflate,
			Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
		})
		count++
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err == nil {
		err = archive.Close()
	}
	return out.Bytes(), count, err
}
