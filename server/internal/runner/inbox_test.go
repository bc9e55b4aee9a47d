package runner

import "testing"

func TestAFloodOfInputsIsBoundedAndLosesNoOtherMessage(t *testing.T) {
	in := newInbox()
	for range 2 * maxWaiting {
		in.post(&Input{})
	}
	in.post(&Poll{})
	in.post(&Orders{})
	in.post(&Leave{})
	traffic := in.takeTraffic()
	request := in.takeRequest()
	if len(traffic) != maxWaiting+2 || request == nil {
		t.Errorf("%d messages of traffic were kept, and the request is %v", len(traffic), request)
	}
	in.post(&Input{})
	if next := in.takeTraffic(); len(next) != 1 {
		t.Errorf("after the flood, %d of one input were kept", len(next))
	}
}
