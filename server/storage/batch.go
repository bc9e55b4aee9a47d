package storage

import "database/sql"

// Batch is what one transaction writes.
type Batch struct {
	Changes  []Change
	Expiries []Expiry
	Runs     []NewRun
	Saves    []*Save
	Journals map[string]*JournalChange // by id
}

// WriteResult is what a batch has done.
type WriteResult struct {
	Expired []StoreKey
	Added   []AddedRun // one for each of its runs
}

// Write writes all of a batch, or none of it. Even an empty one goes to the disk, and so tests that it can be written.
func (d *DB) Write(b Batch) (result WriteResult, _ error) {
	err := d.transact(func(tx *sql.Tx) error {
		if _, err := readVersion(tx); err != nil { // a newer local game may have migrated it since
			return err
		}
		for _, change := range b.Changes {
			if err := applyChange(tx, change); err != nil {
				return err
			}
		}
		for _, expiry := range b.Expiries {
			removed, err := applyExpiry(tx, expiry)
			if err != nil {
				return err
			}
			result.Expired = append(result.Expired, removed...)
		}
		for _, run := range b.Runs {
			added, err := addRun(tx, run)
			if err != nil {
				return err
			}
			result.Added = append(result.Added, added)
		}
		for _, save := range b.Saves {
			if err := writeSave(tx, *save); err != nil {
				return err
			}
		}
		for id, change := range b.Journals {
			if err := applyJournalChange(tx, id, change); err != nil {
				return err
			}
		}
		return writeVersion(tx)
	})
	if err != nil {
		return WriteResult{}, withRemedy(err)
	}
	return result, nil
}
