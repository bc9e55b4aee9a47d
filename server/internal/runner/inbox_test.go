package runner

import "testing"

func TestAFloodOfInputsIsBoundedAndLosesNoPollOrRequest(t *testing.T) {
	in := newInbox()
	for range 2 * maxTraffic {
		in.post(&Input{})
	}
	poll, leave := &Poll{}, &Leave{}
	in.post(poll)
	in.post(leave)
	traffic := in.takeTraffic()
	request := in.takeRequest()
	if len(traffic) != maxTraffic+1 || traffic[maxTraffic] != poll || request != leave {
		t.Errorf("%d messages of traffic were kept, and the request is %v", len(traffic), request)
	}
}
