package engine

import "unsafe"

// maxLogBytes is about the most that an input log takes as a file. Four players who moved their sticks
// in every tick would reach it in three hours, and an hour of the campaign takes under a megabyte.
const maxLogBytes = 32 << 20

// logSize follows how large a match's log has grown.
type logSize struct {
	inputs, answers int // how many have been counted
	carried         int // the bytes of their texts and lists
}

func (s *logSize) follow(l *Log) {
	for _, in := range l.inputs[s.inputs:] {
		for _, word := range in.words {
			s.carried += len(word)
		}
		if in.order != nil {
			s.carried += len(in.order.Order) + len(in.order.Value) + 4*len(in.order.Units)
		}
	}
	for _, a := range l.answers[s.answers:] {
		s.carried += len(a.value)
	}
	s.inputs, s.answers = len(l.inputs), len(l.answers)
}

func (s *logSize) inFile() int {
	const inputBytes, answerBytes = 12, 5
	return s.carried + inputBytes*s.inputs + answerBytes*s.answers
}

func (s *logSize) inMemory() int {
	return s.carried + s.inputs*int(unsafe.Sizeof(input{})) + s.answers*int(unsafe.Sizeof(answer{}))
}

// boundLog ends a step. A log that has grown too large is kept as it is, and the match goes on without one.
func (m *Match) boundLog() {
	if m.cutLog == nil {
		m.logSize.follow(m.log)
		if m.logSize.inFile() <= maxLogBytes {
			return
		}
		cut := m.Log()
		cut.Unrepeatable = true
		m.cutLog = cut
	}
	m.log.inputs, m.log.answers, m.log.checkpoints = nil, nil, nil
}
