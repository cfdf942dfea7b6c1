package hall

import (
	"cmp"
	"net/http"
	"strconv"
	"time"
)

// FaultKind is a way for the service to misbehave.
type FaultKind string

// The kinds of fault.
const (
	RateLimit      FaultKind = "rate-limit"      // HTTP 429 with Retry-After
	ServerError    FaultKind = "server-error"    // HTTP 500
	CutOff         FaultKind = "cut-off"         // the connection closes halfway through the body
	ErrorCode      FaultKind = "error-code"      // an error code under HTTP 200
	ShiftPages     FaultKind = "shift-pages"     // a later page repeats one record and misses one; the total is right
	TruncateWindow FaultKind = "truncate-window" // the older half of a window is left out, also from the total
	FailReceipts   FaultKind = "fail-receipts"   // code 1400 from the receipt endpoint
	RejectToken    FaultKind = "reject-token"    // HTTP 401 for the right token
	Stall          FaultKind = "stall"           // a right answer, late
	Rewrite        FaultKind = "rewrite"         // the body passes through Fault.Rewrite
)

// Fault is a standing order to misbehave. Of several that match a request, the first injected applies.
type Fault struct {
	Kind FaultKind
	// Entity limits the fault to one endpoint.
	Entity string
	// Times is the number of requests to affect; zero is all of them until Heal.
	// A fault that only shows on some pages still uses up a turn on the others.
	Times int
	// Rate is the share of requests to affect, chosen at random; zero is every one.
	Rate float64
	// Wait is RateLimit's Retry-After, in whole seconds, and the length of a Stall.
	Wait time.Duration
	// Code is ErrorCode's code, 500 by default.
	Code int
	// Rewrite changes a reply, for example to rename a key or spoil a value.
	Rewrite func(body []byte) []byte

	hits int
}

// Inject starts a fault.
func (h *Hall) Inject(f Fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.faults = append(h.faults, &f)
}

// Heal ends all faults, and returns how many requests they affected.
func (h *Hall) Heal() (hits int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, f := range h.faults {
		hits += f.hits
	}
	h.faults = nil
	return hits
}

// admit counts a request, and returns the token that it needs and the fault that it meets, if any.
func (h *Hall) admit(e endpoint) (token string, fault Fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.requests[e.entity]++
	for _, f := range h.faults {
		if f.concerns(e) && (f.Times == 0 || f.hits < f.Times) && (f.Rate == 0 || h.chance.Float64() < f.Rate) {
			f.hits++
			return h.token, *f
		}
	}
	return h.token, Fault{}
}

func (f Fault) concerns(e endpoint) bool {
	switch {
	case f.Entity != "" && f.Entity != e.entity:
		return false
	case f.Kind == FailReceipts:
		return e.entity == Receipts
	case f.Kind == TruncateWindow:
		return e.window != wholeList && e.entity != StockReport
	}
	return true
}

// deliver sends a reply, spoilt as the fault says.
func (f Fault) deliver(w http.ResponseWriter, r *http.Request, body []byte) {
	status := http.StatusOK
	switch f.Kind {
	case RateLimit:
		w.Header().Set("Retry-After", strconv.Itoa(int(f.Wait/time.Second)))
		status, body = http.StatusTooManyRequests, failure(http.StatusTooManyRequests, "too many requests")
	case ServerError:
		status, body = http.StatusInternalServerError, failure(http.StatusInternalServerError, "simulated server error")
	case ErrorCode:
		body = failure(cmp.Or(f.Code, http.StatusInternalServerError), "simulated error")
	case FailReceipts:
		body = failure(codeNoReceipt, "simulated receipt outage")
	case CutOff:
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		body = body[:len(body)/2]
	case Rewrite:
		body = f.Rewrite(body)
	case Stall:
		select {
		case <-time.After(f.Wait):
		case <-r.Context().Done():
		}
	}
	reply(w, status, body)
}
