package storage

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestALogFolderKeepsTheNewestAndWhatWasRenamed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := LogFolder{Path: t.TempDir(), Keep: 2, Log: slog.New(slog.DiscardHandler)}
		if err := os.WriteFile(filepath.Join(f.Path, "1cc.plog"), []byte("kept"), 0o644); err != nil {
			t.Fatal(err)
		}
		for _, log := range []string{"first", "second", "third"} {
			f.Save([]byte(log))
			time.Sleep(time.Minute)
		}
		f.Wait()
		var got []string
		files, _ := filepath.Glob(filepath.Join(f.Path, "*"))
		for _, file := range files {
			data, _ := os.ReadFile(file)
			got = append(got, string(data))
		}
		if want := []string{"kept", "second", "third"}; !slices.Equal(got, want) {
			t.Errorf("the folder holds %q, want %q", got, want)
		}
	})
}

func TestAFailureToSaveALogIsLogged(t *testing.T) {
	var log strings.Builder
	f := LogFolder{Path: filepath.Join("logfolder.go", "logs"), Keep: 1, Log: slog.New(slog.NewTextHandler(&log, nil))}
	f.Save(nil)
	f.Wait()
	if !strings.Contains(log.String(), "cannot keep the input log") {
		t.Errorf("logged %q", &log)
	}
}

func TestLargeLogsAreBoundedInSizeAndInRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		f := LogFolder{Path: t.TempDir(), Keep: 100, Log: slog.New(slog.NewTextHandler(&log, nil))}
		large := make([]byte, logFolderBytes*2/5)
		save := func(times int, every time.Duration) (written, kept int) {
			log.Reset()
			for range times {
				f.Save(large)
				time.Sleep(every)
			}
			f.Wait()
			files, _ := os.ReadDir(f.Path)
			return strings.Count(log.String(), "saved the input log"), len(files)
		}
		if written, kept := save(20, time.Second); written != 2 || kept != 2 {
			t.Errorf("of a flood, %d were written and %d kept, want 2", written, kept)
		}
		time.Sleep(time.Hour)
		if written, kept := save(2, time.Hour); written != 2 || kept != 2 {
			t.Errorf("later, %d were written and %d kept, want 2", written, kept)
		}
	})
}
