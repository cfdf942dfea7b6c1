package main

import "strata/jobs/engine/window"

// windowFlags say what time a request covers. One that is not given keeps the engine's default.
type windowFlags struct {
	Start    string `name:"window-start" placeholder:"WHEN" help:"A date (the start of that business day) or a time. Default: the cursor."`
	End      string `name:"window-end" placeholder:"WHEN" help:"The first date or time after the window. Default: now."`
	Override bool   `name:"force-window-override" help:"Has no effect: a given window always wins."`

	LookbackHours     *int    `placeholder:"N" help:"Fetch this far back. Default: 180 days at first, then from the cursor."`
	OverlapSeconds    *int    `placeholder:"N" help:"Start this far before the cursor. Default: 3600."`
	Split             *string `name:"window-split" aliases:"window-split-unit" placeholder:"UNIT" help:"Split fetches by none, day (default), week or month."`
	SplitDays         *int    `name:"window-split-days" placeholder:"N" help:"Days in a window. Default: 10."`
	CompensationHours *int    `name:"window-compensation-hours" placeholder:"N" help:"Pad each side of a fetch. Default: 2."`
	IdleStart         *string `placeholder:"HH:MM" help:"Start of the idle hours, when this month and last are fetched again. Default: 04:00."`
	IdleEnd           *string `placeholder:"HH:MM" help:"Their end. Default: 16:00."`
	AllowEmptyAdvance *bool   `negatable:"" help:"Let a complete fetch with no records move the cursor. Default: yes."`
}

// params may hold nil pointers, which the engine takes as not given.
func (f windowFlags) params() window.Params {
	return window.Params{
		"lookback_hours": f.LookbackHours, "overlap_seconds": f.OverlapSeconds,
		"window_split_unit": f.Split, "window_split_days": f.SplitDays, "window_compensation_hours": f.CompensationHours,
		"idle_start": f.IdleStart, "idle_end": f.IdleEnd, "allow_empty_advance": f.AllowEmptyAdvance,
	}
}
