package dist

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func TestEveryLinkInAnArchivesDocsLeadsToAFile(t *testing.T) {
	folder := t.TempDir()
	script := exec.Command("sh", "tools/dist/docs.sh", folder)
	script.Dir = "../.."
	if output, err := script.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`"), regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	err := filepath.WalkDir(folder, func(page string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(page) != ".md" {
			return err
		}
		text, err := os.ReadFile(page)
		for _, found := range link.FindAllSubmatch(code.ReplaceAll(text, nil), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(found[1]))); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
