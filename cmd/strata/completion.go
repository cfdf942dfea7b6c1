package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// completionScripts ask strata for what may follow the words so far, and offer files when it names nothing.
var completionScripts = map[string]string{
	"bash": `_strata() {
  COMPREPLY=($("$1" completion bash -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2"))
}
complete -o default -F _strata strata
`,
	"zsh": `#compdef strata
_strata() {
  local -a offers=($(${words[1]} completion zsh -- "${(@)words[2,CURRENT]}"))
  if (( $#offers )); then compadd -a offers; else _files; fi
}
if [[ $funcstack[1] == _strata ]]; then _strata; else compdef _strata strata; fi
`,
	"fish": `complete -c strata -a '(strata completion fish -- (commandline -opc)[2..] (commandline -ct)"")'
`,
}

type completionCommand struct {
	Shell string   `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
	Words []string `arg:"" optional:"" help:"The script's own use: a command line to complete."`
}

func (*completionCommand) standalone() {}

func (c *completionCommand) Run(line *kong.Context, a *app) error {
	if len(c.Words) == 0 {
		fmt.Fprint(a.stdout, completionScripts[c.Shell])
		return nil
	}
	before, typed := c.Words[:len(c.Words)-1], c.Words[len(c.Words)-1]
	for _, offer := range offers(line.Model.Node, before, typed) {
		if offer != "" && strings.HasPrefix(offer, typed) {
			fmt.Fprintln(a.stdout, offer)
		}
	}
	return nil
}

// offers lists the commands, flags or flag values that may follow some words.
func offers(node *kong.Node, before []string, typed string) (names []string) {
	for _, word := range before {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == word }); i >= 0 {
			node = node.Children[i]
		}
	}
	for _, flag := range slices.Concat(node.AllFlags(true)...) {
		if len(before) > 0 && before[len(before)-1] == "--"+flag.Name && !flag.IsBool() {
			return flag.EnumSlice()
		} else if strings.HasPrefix(typed, "-") {
			names = append(names, "--"+flag.Name)
		}
	}
	for _, child := range node.Children {
		names = append(names, child.Name)
	}
	for _, argument := range node.Positional {
		names = append(names, argument.EnumSlice()...)
	}
	return names
}
