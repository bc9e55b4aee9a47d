package storage

import (
	"fmt"
	"testing"
)

func TestThrowawayRunsOfOthersCostNobodyALongSave(t *testing.T) {
	defer func(usual saveBudget) { allSaves = usual }(allSaves)
	allSaves = saveBudget{count: 3, bytes: 250}
	d := open(t, t.TempDir())
	for i, ticks := range []int{9000, 5, 4, 3, 2, 1} {
		save := &Save{SaveKey: SaveKey{fmt.Sprint(ticks), "run"}, SavedAt: int64(i), Ticks: ticks}
		save.Body, save.History = []byte("{}"), make([]byte, 100)
		_, err := d.Write(Batch{Saves: []*Save{save}})
		must(t, err)
	}
	const query = "SELECT owner || ' ' || coalesce(length(history), 0) FROM saves ORDER BY ticks DESC"
	kept, err := collect(d.link, itself[string], query)
	if got := fmt.Sprintf("%q", kept); err != nil || got != `["9000 100" "5 0" "1 100"]` {
		t.Errorf("the saves, with the bytes of their histories, are %s: %v", got, err)
	}
}
