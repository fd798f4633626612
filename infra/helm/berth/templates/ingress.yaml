apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-api
spec:
  selector: {{ include "berth.labels" (dict "root" . "kind" "api") | fromYaml | toJson }}
  ports:
    - { name: http, port: 80, targetPort: http }
{{- if .Values.ingress.host }}
{{- $hosts := compact (list .Values.ingress.host .Values.ingress.previewHost) }}
{{- $streaming := dict
  "nginx.ingress.kubernetes.io/proxy-buffering" "off"
  "nginx.ingress.kubernetes.io/proxy-request-buffering" "off"
  "nginx.ingress.kubernetes.io/proxy-read-timeout" "1800"
  "nginx.ingress.kubernetes.io/proxy-body-size" "1g" }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ .Release.Name }}
  annotations: {{ toJson (mergeOverwrite $streaming .Values.ingress.annotations) }}
spec:
  ingressClassName: {{ quote .Values.ingress.className }}
  tls:
    - hosts: {{ toJson $hosts }}
      secretName: {{ .Values.ingress.tlsSecretName | default (printf "%s-tls" .Release.Name) | quote }}
  rules:
    {{- range $hosts }}
    - host: {{ quote . }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: {{ $.Release.Name }}-api, port: { name: http } }
    {{- end }}
{{- end }}
