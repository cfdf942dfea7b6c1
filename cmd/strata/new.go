package main

import (
	"fmt"
	"io"
	"strings"

	"strata/sql/scaffold"
)

type newCommand struct {
	Dir string `arg:"" help:"The folder to create. The pipeline is named after it."`
}

func (*newCommand) standalone() {}

func (c *newCommand) Run(a *app) error {
	name, err := scaffold.Name(c.Dir)
	if err != nil {
		return err
	}
	files, err := scaffold.Write(c.Dir, name)
	if err != nil {
		return err
	}
	return a.print(map[string]any{"pipeline": name, "files": files}, func(w io.Writer) {
		fmt.Fprintf(w, "Created the pipeline %s:\n  %s\n\n", name, strings.Join(files, "\n  "))
		fmt.Fprintf(w, "Next:\n  strata test --dir %[1]s\n  strata deploy --dir %[1]s\n", c.Dir)
	})
}
