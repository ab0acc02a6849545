# The autoscaler sets the number of replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hullwire-replica
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: hullwire-replica}
  # One at a time, and the next only once the proxy has found the last.
  minReadySeconds: 10
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hullwire-replica}
    spec:
      automountServiceAccountToken: false
      # They would be HULLWIRE_ variables.
      enableServiceLinks: false
      # The drain, and then the handover of its scenes.
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: hullwire-replica}
      containers:
        - name: hullwired
          image: hullwire
          env:
            - name: HULLWIRE_STORE
              valueFrom:
                secretKeyRef: {name: hullwire, key: store}
            - {name: HULLWIRE_TOKENS_FILE, value: /etc/hullwire/tokens}
            - {name: HULLWIRE_HTTP_LISTEN, value: "0.0.0.0:7448"}
            - {name: HULLWIRE_LOG_FORMAT, value: json}
            # With no CPU limit to go by, it would start one for each of the node's cores.
            - name: HULLWIRE_WORKERS
              valueFrom:
                resourceFieldRef: {resource: requests.cpu}
          ports:
            - {name: grpc, containerPort: 7447}
            - {name: http, containerPort: 7448}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 120
          # Slow to give up, since a kill loses ticks.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          # A CPU limit would stall steps for tens of milliseconds at a time. The daemon takes its
          # memory budget from the memory limit.
          resources:
            requests: {cpu: "4", memory: 4Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tokens, mountPath: /etc/hullwire, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: tokens
          secret:
            secretName: hullwire
            defaultMode: 0440
            items: [{key: tokens, path: tokens}]
        - name: scratch
          emptyDir: {}
---
# Its name has an address for each replica, which is how the proxy finds them.
apiVersion: v1
kind: Service
metadata:
  name: hullwire-replicas
spec:
  clusterIP: None
  # The proxy asks /readyz itself, and must keep its connections to a replica that is draining.
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: hullwire-replica}
  ports:
    - {name: grpc, port: 7447, targetPort: grpc}
    - {name: http, port: 7448, targetPort: http}
