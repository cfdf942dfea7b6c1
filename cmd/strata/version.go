package main

import (
	"fmt"
	"io"
	"runtime"

	"strata/sql/deploy"
)

type versionCommand struct{}

func (versionCommand) standalone() {}

func (versionCommand) Run(a *app) error {
	fingerprint, err := deploy.Fingerprint()
	if err != nil {
		return err
	}
	platform := runtime.GOOS + "/" + runtime.GOARCH
	return a.print(map[string]string{"version": deploy.Version, "sql": fingerprint, "go": runtime.Version(), "platform": platform}, func(w io.Writer) {
		fmt.Fprintf(w, "strata %s (SQL %s, %s, %s)\n", deploy.Version, fingerprint, runtime.Version(), platform)
	})
}
