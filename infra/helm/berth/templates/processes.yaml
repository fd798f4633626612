{{- range $kind := list "api" "worker" }}
{{- $own := get $.Values $kind }}
{{- $isApi := eq $kind "api" }}
{{- $labels := include "berth.labels" (dict "root" $ "kind" $kind) | fromYaml | toJson }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $.Release.Name }}-{{ $kind }}
  annotations: {{ toJson $.Values.worker.serviceAccountAnnotations }}
automountServiceAccountToken: {{ not $isApi }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $.Release.Name }}-{{ $kind }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{ $labels }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $.Release.Name }}-{{ $kind }}
  labels: {{ $labels }}
spec:
  replicas: {{ $own.replicas }}
  selector:
    matchLabels: {{ $labels }}
  strategy:
    # A new worker is there to adopt the sandboxes before an old one lets go.
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  template:
    metadata:
      labels: {{ $labels }}
    spec:
      serviceAccountName: {{ $.Release.Name }}-{{ $kind }}
      # A Service named berth would otherwise set BERTH_PORT.
      enableServiceLinks: false
      # The pause process then reaps what git leaves.
      shareProcessNamespace: true
      terminationGracePeriodSeconds: {{ add $.Values.worker.drainSeconds 20 }}
      imagePullSecrets:
        {{- range $.Values.imagePullSecrets }}
        - name: {{ quote . }}
        {{- end }}
      nodeSelector: {{ toJson $own.nodeSelector }}
      tolerations: {{ toJson $own.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{ $labels }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      volumes:
        # Both hold only caches.
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        {{- range $.Values.volumes }}
        - {{ toJson . }}
        {{- end }}
      containers:
        - name: {{ $kind }}
          image: {{ include "berth.image" $ | quote }}
          args: [{{ $kind }}]
          envFrom:
            - secretRef: { name: {{ quote $.Values.secretName }} }
          env:
            - name: BERTH_WORKER_HOST
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            {{- range $name, $value := include "berth.settings" $ | fromJson }}
            - name: {{ quote $name }}
              {{- /* Helm would write a million as 1e+06. */}}
              value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
            {{- end }}
          ports:
            - { name: http, containerPort: {{ ternary 4700 4701 $isApi }} }
          # A first start may have to migrate the database.
          startupProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 2, failureThreshold: 300 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 10, failureThreshold: 6 }
          {{- if $isApi }}
          readinessProbe: { httpGet: { path: /readyz, port: http }, periodSeconds: 5, timeoutSeconds: 5 }
          # It goes on answering until the ingress has stopped sending to it.
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          {{- end }}
          resources: {{ toJson $own.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /var/lib/berth }
            - { name: tmp, mountPath: /tmp }
            {{- range $.Values.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
{{- end }}
