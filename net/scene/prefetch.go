package scene

import "iter"

// Volleys yields the volleys that are chosen, in the table's order, for AppendShots. The table
// must not change meanwhile. It is the faster way through thousands: between frames their flights
// drop out of the CPU's cache, and it fetches a group at once instead of waiting for each in turn.
func (v *View) Volleys(chosen func(*Volley) bool) iter.Seq2[ID, *Volley] {
	const groupSize = 32
	return func(yield func(ID, *Volley) bool) {
		var rows [groupSize]*row[Volley]
		var flights [groupSize]*flight
		for left := v.Scene.Volleys.rows; len(left) > 0; {
			count := 0
			for ; len(left) > 0 && count < groupSize; left = left[1:] {
				if chosen(&left[0].record) {
					rows[count], flights[count] = &left[0], v.flights[left[0].id]
					count++
				}
			}
			prefetch(flights[:count])
			for _, row := range rows[:count] {
				if !yield(row.id, &row.record) {
					return
				}
			}
		}
	}
}

// prefetch reads from each cache line of some flights, in a loop so short that the reads overlap.
// Go has no instruction for this. Its result means nothing: inlined, the reads would be dropped.
//
//go:noinline
func prefetch(flights []*flight) (sum float64) {
	for _, f := range flights {
		if f != nil {
			lifetimes, headings := &f.inlineLifetimes, &f.inlineHeadings
			sum += f.volley.Origin.X + f.seen + float64(lifetimes[0]+lifetimes[15])
			sum += headings[3].X + headings[7].X + headings[11].X + headings[15].X
		}
	}
	return sum
}
