package storage

// Batch is what one transaction writes.
type Batch struct {
	Changes  []Change
	Expiries []Expiry
	Runs     []NewRun
	Saves    []*Save
	Journals map[string]*JournalChange // by id

	// The rest is for a Node.
	Listings []*Listing
	number   int64 // from 1 up, so that it is written once, however often it is sent
}

// largestValue returns the bytes of about the most that one statement sends.
func (b *Batch) largestValue() (bytes int) {
	for _, run := range b.Runs {
		bytes = max(bytes, len(run.InputLog))
	}
	for _, save := range b.Saves {
		bytes = max(bytes, len(save.Body)+len(save.History))
	}
	for _, journal := range b.Journals {
		bytes = max(bytes, len(journal.Part))
	}
	return bytes
}

// WriteResult is what a batch has done.
type WriteResult struct {
	Expired []StoreKey
	Added   []AddedRun // one for each of its runs
}

// Write writes all of a batch, or none of it. Even an empty one goes to the disk, and so tests that it can be written.
func (d *DB) Write(b Batch) (result WriteResult, _ error) {
	err := d.transact(func(tx link) (err error) {
		if result, err = writeBatch(tx, b, firstStays); err != nil {
			return err
		}
		return writeVersion(tx)
	})
	if err != nil {
		return WriteResult{}, withRemedy(err)
	}
	return result, nil
}

func writeBatch(tx link, b Batch, rule storeRule) (result WriteResult, _ error) {
	if _, err := readVersion(tx); err != nil { // a newer Perilune may have migrated it since
		return result, err
	}
	for id, change := range b.Journals {
		if err := applyJournalChange(tx, id, change); err != nil {
			return result, err
		}
	}
	if len(b.Changes)+len(b.Expiries)+len(b.Runs)+len(b.Saves) == 0 {
		return result, nil
	}
	if err := tx.awaitTurn(playTurn); err != nil {
		return result, err
	}
	for _, change := range b.Changes {
		if err := applyChange(tx, change, rule); err != nil {
			return result, err
		}
	}
	for _, expiry := range b.Expiries {
		removed, err := applyExpiry(tx, expiry)
		if err != nil {
			return result, err
		}
		result.Expired = append(result.Expired, removed...)
	}
	for _, run := range b.Runs {
		added, err := addRun(tx, run)
		if err != nil {
			return result, err
		}
		result.Added = append(result.Added, added)
	}
	for _, save := range b.Saves {
		if err := writeSave(tx, *save); err != nil {
			return result, err
		}
	}
	return result, nil
}
