apiVersion: v2
name: berth
description: A self-hosted cloud for the Codex coding agent
version: 0.1.0
appVersion: 0.1.0
# For the sleep in the API's preStop hook.
kubeVersion: ">=1.30.0-0"
