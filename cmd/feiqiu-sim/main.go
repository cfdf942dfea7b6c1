// Command feiqiu-sim serves simulated billiard halls over the Feiqiu API, or writes them as recordings.
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"strata/cmd/internal/sim/hall"
)

type options struct {
	Seed        uint64    `default:"1" help:"Chooses the history."`
	StoreID     []int64   `default:"${site}" help:"Site ids, separated by commas."`
	BillsPerDay int       `default:"${size}" help:"Rough size of each hall."`
	Start       time.Time `format:"2006-01-02" placeholder:"DATE" help:"Opening day (default: 180 days before now). Give it to get the same past on another day."`
	Now         time.Time `format:"2006-01-02" placeholder:"DATE" help:"Stop the clock at the start of this business day (default: follow the real time)."`
	SameMembers bool      `help:"Give all sites the same member ids."`

	Serve  serve  `cmd:"" default:"withargs" help:"Serve the API (the default)."`
	Record record `cmd:"" help:"Write the whole history as recordings, in a folder for each site."`
}

// config relies on a bare date being read as midnight UTC, which is 08:00 in China.
func (o *options) config() hall.Config {
	return hall.Config{
		Seed: o.Seed, Sites: o.StoreID, BillsPerDay: o.BillsPerDay, Start: o.Start, Now: o.Now,
		FollowClock: o.Now.IsZero(), SameMembers: o.SameMembers, Token: o.Serve.Token,
	}
}

func (o *options) Validate() error {
	switch h := hall.New(o.config()); {
	case o.BillsPerDay < 1:
		return errors.New("--bills-per-day must be at least 1")
	case slices.Min(h.Sites()) < 1:
		return errors.New("--store-id must be at least 1")
	case !h.Start().Before(h.Now()) || h.Start().Year() < 2000:
		return errors.New("--start must lie between the year 2000 and now")
	case o.Serve.FaultRate <= 0 || o.Serve.FaultRate > 1:
		return errors.New("--fault-rate must be above 0 and at most 1")
	}
	return nil
}

type serve struct {
	Listen    string   `default:"127.0.0.1:8787" help:"Address to listen on."`
	Token     string   `default:"${token}" help:"The bearer token to accept."`
	Fault     []string `enum:"rate-limit,server-error,cut-off,error-code,shift-pages,truncate-window,fail-receipts,reject-token,stall" placeholder:"KIND" help:"Misbehave: ${enum}."`
	FaultRate float64  `default:"0.1" help:"Share of requests that each fault affects."`
}

func (c *serve) Run(o *options) error {
	h := hall.New(o.config())
	for _, kind := range c.Fault {
		h.Inject(hall.Fault{Kind: hall.FaultKind(kind), Rate: c.FaultRate, Wait: time.Second})
	}
	listener, err := net.Listen("tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	fmt.Printf("FEIQIU_API_BASE=http://%s\nFEIQIU_TOKEN=%s\n", listener.Addr(), c.Token)
	fmt.Fprintf(os.Stderr, "Serving sites %v, open since %s. Ctrl-C stops.\n", h.Sites(), h.Start().Format(time.DateOnly))
	return (&http.Server{Handler: h, ReadHeaderTimeout: time.Minute}).Serve(listener)
}

type record struct {
	Dir      string   `arg:"" type:"path" help:"Folder to write into."`
	Entities []string `enum:"${entities}" placeholder:"ENTITY" help:"Write only these entities, named as their ODS tables."`
}

func (c *record) Run(o *options) error {
	config := o.config()
	config.FollowClock = false
	for _, site := range o.StoreID {
		h := hall.New(config) // a new one each time, to hold one site in memory
		dir := filepath.Join(c.Dir, fmt.Sprint(site))
		if err := h.WriteRecordings(dir, site, h.Start(), h.Now(), c.Entities...); err != nil {
			return err
		}
		fmt.Println(dir)
	}
	return nil
}

func main() {
	var o options
	parser := kong.Must(&o, kong.Name("feiqiu-sim"), kong.Description("Invented billiard halls behind the Feiqiu API."), kong.Vars{
		"site": fmt.Sprint(hall.DefaultSite), "size": fmt.Sprint(hall.FullSize), "token": hall.DefaultToken,
		"entities": strings.Join(hall.Entities(), ","),
	})
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		parser.Errorf("%s", err)
		os.Exit(2)
	}
	parser.FatalIfErrorf(command.Run(&o))
}
