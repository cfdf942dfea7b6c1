package fetch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/jobs/source/api/recording"
)

// Found is what a folder of recordings holds.
type Found struct {
	// Inputs has one entry per file to load, oldest observation first.
	Inputs []queue.Input
	// Unknown files match no entity. Foreign files belong to another site than the one asked for.
	Unknown, Foreign []string
}

type savedFile struct {
	path     string
	endpoint *feed.Endpoint
	header   recording.Header
	site     int64
	size     int64
	at       time.Time
}

// Scan finds the .json files at or under root, reading only their headers.
//
// A file that names no site belongs to that of the nearest recordings if they
// name one, else to site, else to the pipeline's only one.
// With site set, other sites' files are left out. A malformed file is an input
// too: its run says what is wrong, and the others load.
func Scan(ctx context.Context, db window.DB, pipeline, root string, site *int64) (found Found, err error) {
	endpoints, err := feed.Endpoints(ctx, db, pipeline, "")
	if err != nil {
		return found, err
	}
	files, err := found.list(root, endpoints)
	if err != nil {
		return found, err
	}

	named := sitesByFolder(files)
	zones := map[int64]*time.Location{}
	var chosen []savedFile
	for _, f := range files {
		if f.site, err = f.siteOf(ctx, db, named, site); err != nil {
			return found, err
		}
		if site != nil && f.site != *site {
			found.Foreign = append(found.Foreign, f.path)
			continue
		}
		if zones[f.site] == nil {
			run, err := calendar(ctx, db, pipeline, f.site)
			if err != nil {
				return found, err
			}
			zones[f.site] = run.Zone
		}
		f.at, _ = f.header.ObservedAt(f.path, zones[f.site]) // Its run will report a bad time.
		chosen = append(chosen, f)
	}

	slices.SortStableFunc(chosen, func(a, b savedFile) int { return a.at.Compare(b.at) })
	var total int64
	for _, f := range chosen {
		total += f.size
	}
	for _, f := range chosen {
		isLarge := f.size > 2*total/int64(len(chosen))
		found.Inputs = append(found.Inputs, queue.Input{
			Task: f.endpoint.Task, SiteID: f.site, Input: input{File: f.path}, Early: isLarge,
		})
	}
	return found, nil
}

func (found *Found) list(root string, endpoints []*feed.Endpoint) (files []savedFile, err error) {
	if root, err = filepath.Abs(root); err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(root); err == nil && !isJSON(root) {
		root = resolved
	}
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isJSON(path) {
			return err
		}
		f := savedFile{path: path}
		if info, err := entry.Info(); err == nil {
			f.size = info.Size()
		}
		f.header, _ = recording.ReadHeader(path)
		if f.endpoint = f.header.Endpoint(path, endpoints); f.endpoint == nil {
			found.Unknown = append(found.Unknown, path)
		} else {
			files = append(files, f)
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s does not exist", root)
	}
	return files, err
}

func isJSON(path string) bool { return strings.EqualFold(filepath.Ext(path), ".json") }

// sitesByFolder returns, for every folder, the sites that the recordings under it name.
func sitesByFolder(files []savedFile) map[string][]int64 {
	named := map[string][]int64{}
	for _, f := range files {
		site, ok := f.header.SiteID(f.endpoint)
		for folder := filepath.Dir(f.path); ok && !slices.Contains(named[folder], site); folder = filepath.Dir(folder) {
			named[folder] = append(named[folder], site)
		}
	}
	return named
}

func (f savedFile) siteOf(ctx context.Context, db window.DB, named map[string][]int64, asked *int64) (int64, error) {
	if site, ok := f.header.SiteID(f.endpoint); ok {
		return site, nil
	}
	folder := filepath.Dir(f.path)
	sites := named[folder]
	for ; sites == nil && folder != filepath.Dir(folder); sites = named[folder] {
		folder = filepath.Dir(folder)
	}
	if asked != nil && len(sites) != 1 {
		return *asked, nil
	}
	if sites == nil {
		var err error
		if sites, err = sitesOf(ctx, db, f.endpoint.Source.Pipeline); err != nil {
			return 0, err
		}
	}
	if len(sites) != 1 {
		return 0, fmt.Errorf("%s does not say which site it belongs to: give --store-id", f.path)
	}
	return sites[0], nil
}

// calendar returns a run that holds only a site and its calendar.
func calendar(ctx context.Context, db window.DB, pipeline string, site int64) (window.Run, error) {
	run := window.Run{Pipeline: pipeline, SiteID: site}
	var zone string
	err := db.QueryRow(ctx, "select time_zone, day_start::interval from meta.site($1, $2)",
		pipeline, site).Scan(&zone, &run.DayStart)
	if err == nil {
		run.Zone, err = time.LoadLocation(zone)
	}
	return run, err
}
