AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Daintree, an HTTP API on one Lambda function and one DynamoDB table

Parameters:
  ExistingTableName:
    Description: A table to use. Leave empty to create one
    Type: String
    Default: ""
    AllowedPattern: ^([A-Za-z0-9_.-]{3,255})?$
    ConstraintDescription: must be a table's name, not its ARN
  JwtIssuer:
    Description: Your own JWT issuer's URL. Leave empty to create a Cognito user pool
    Type: String
    Default: ""
    AllowedPattern: ^(https://\S+)?$
    ConstraintDescription: must start with https://
  JwtAudience:
    Description: With your own issuer, the audience that its tokens must name
    Type: String
    Default: ""
  GroupsClaim:
    Description: With your own issuer, the claim that lists a caller's groups
    Type: String
    Default: ""
  SelfSignUp:
    Description: Whether anyone may register in the Cognito user pool
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  CorsOrigins:
    Description: Origins whose pages may call the API, separated by commas
    Type: String
    Default: ""
    AllowedPattern: ^(\*|https?://[^\s,/]+(,https?://[^\s,/]+)*)?$
    ConstraintDescription: must be like https://a.example,https://b.example, with no space or path
  RequestsPerSecond:
    Description: The steady rate above which the API answers 429
    Type: Number
    Default: 100
    MinValue: 1
  RequestBurst:
    Description: The burst above which the API answers 429
    Type: Number
    Default: 200
    MinValue: 1
  MemorySize:
    Description: The function's memory in MB, which also sets its share of a CPU
    Type: Number
    Default: 128
    MinValue: 128
    MaxValue: 10240
  LogLevel:
    Description: The lowest level that is logged
    Type: String
    Default: INFO
    AllowedValues: [DEBUG, INFO, WARN, ERROR]
  LogRetentionDays:
    Description: How long logs are kept
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1827, 3653]
  AlarmEmail:
    Description: An address to tell about alarms
    Type: String
    Default: ""
  LatencyAlarmMs:
    Description: The 99th percentile of latency that raises an alarm
    Type: Number
    Default: 1000
    MinValue: 1
  StoreCurrency:
    Description: The ISO 4217 code of all prices
    Type: String
    Default: USD
    AllowedPattern: ^[A-Z]{3}$
    ConstraintDescription: must be three capital letters
  UnpaidOrderMinutes:
    Description: The age at which an order with nothing paid is cancelled
    Type: Number
    Default: 60
    MinValue: 1
    MaxValue: 1000000
  MaxLineQuantity:
    Description: The most units of one product in a basket
    Type: Number
    Default: 100
    MinValue: 1
    MaxValue: 100000
  MaxPendingOrders:
    Description: The most pending orders that one customer may have
    Type: Number
    Default: 100
    MinValue: 1
    MaxValue: 1000000

Rules:
  OwnIssuerNeedsAudience:
    RuleCondition: !Not [!Equals [!Ref JwtIssuer, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref JwtAudience, ""]]
        AssertDescription: JwtIssuer needs JwtAudience

Conditions:
  CreatesTable: !Equals [!Ref ExistingTableName, ""]
  UsesCognito: !Equals [!Ref JwtIssuer, ""]
  HasGroupsClaim: !Not [!Equals [!Ref GroupsClaim, ""]]
  ForbidsSignUp: !Equals [!Ref SelfSignUp, "false"]
  HasCorsOrigins: !Not [!Equals [!Ref CorsOrigins, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Resources:
  ApiFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      # `sam build` compiles for the architecture on this line: x86_64 or arm64.
      Architectures: [x86_64]
      Runtime: provided.al2023
      CodeUri: .
      Handler: bootstrap
      MemorySize: !Ref MemorySize
      # Under API Gateway's 30 seconds, so that a slow request gets the function's own 503.
      Timeout: 25
      Role: !GetAtt FunctionRole.Arn
      LoggingConfig:
        LogGroup: !Ref FunctionLogs
        LogFormat: JSON
        ApplicationLogLevel: !Ref LogLevel
        SystemLogLevel: INFO
      Environment:
        Variables:
          MAIN_TABLE_NAME: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
          # `sam local` can only set variables that are declared here.
          DYNAMODB_ENDPOINT: ""
          CURSOR_SECRET: !Sub "{{resolve:secretsmanager:${CursorSecret}}}"
          # An empty value would mean Cognito's claim.
          GROUPS_CLAIM: !If
            - HasGroupsClaim
            - !Ref GroupsClaim
            - !If [UsesCognito, "cognito:groups", "(no claim)"]
          STORE_CURRENCY: !Ref StoreCurrency
          UNPAID_ORDER_MINUTES: !Ref UnpaidOrderMinutes
          MAX_LINE_QUANTITY: !Ref MaxLineQuantity
          MAX_PENDING_ORDERS: !Ref MaxPendingOrders
      Events:
        # Every route needs a token. There is no ANY, so that the gateway answers CORS preflights.
        Get:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/{proxy+}"}
        Post:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/{proxy+}"}
        Put:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: PUT, Path: "/{proxy+}"}
        Patch:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/{proxy+}"}
        Delete:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/{proxy+}"}
        # The exceptions: the routes whose rule is `anyone`.
        Health:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/health", Auth: {Authorizer: NONE}}
        OpenApi:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/openapi.json", Auth: {Authorizer: NONE}}
        Categories:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories", Auth: {Authorizer: NONE}}
        Category:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories/{categoryId}", Auth: {Authorizer: NONE}}
        Subcategories:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories/{categoryId}/subcategories", Auth: {Authorizer: NONE}}
        CategoryProducts:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories/{categoryId}/products", Auth: {Authorizer: NONE}}
        Products:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/products", Auth: {Authorizer: NONE}}
        Product:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/products/{productId}", Auth: {Authorizer: NONE}}
        CancelUnpaidOrders:
          Type: Schedule
          Properties:
            Schedule: rate(5 minutes)
            Input: '{"task":"cancel-unpaid-orders"}'

  FunctionRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: table-and-logs
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              # A transaction needs the action of each of its parts. No request scans.
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:ConditionCheckItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                  - dynamodb:UpdateItem
                Resource:
                  - !Sub
                    - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
                    - Name: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
                  - !Sub
                    - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}/index/*
                    - Name: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt FunctionLogs.Arn

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      # Otherwise a mistyped issuer drops the protected routes, and the deployment succeeds.
      FailOnWarnings: !If [UsesCognito, false, true]
      Auth:
        DefaultAuthorizer: Jwt
        Authorizers:
          Jwt:
            IdentitySource: $request.header.Authorization
            JwtConfiguration:
              issuer: !If [UsesCognito, !GetAtt UserPool.ProviderURL, !Ref JwtIssuer]
              audience:
                - !If [UsesCognito, !Ref UserPoolClient, !Ref JwtAudience]
      CorsConfiguration: !If
        - HasCorsOrigins
        - AllowOrigins: !Split [",", !Ref CorsOrigins]
          AllowMethods: [GET, POST, PUT, PATCH, DELETE]
          AllowHeaders: [Authorization, Content-Type, Idempotency-Key, If-Match]
          ExposeHeaders: [ETag, Idempotent-Replayed, Retry-After, X-Request-ID]
          MaxAge: 7200
        - !Ref AWS::NoValue
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      # The only record of a request that the gateway refused.
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        Format: >-
          {"requestId":"$context.requestId","route":"$context.routeKey","status":"$context.status",
          "ms":"$context.responseLatency","error":"$context.error.message",
          "authorizerError":"$context.authorizer.error"}

  MainTable:
    Type: AWS::DynamoDB::Table
    Condition: CreatesTable
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: true
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      AttributeDefinitions:
        - {AttributeName: PK, AttributeType: S}
        - {AttributeName: SK, AttributeType: S}
        - {AttributeName: GSI1PK, AttributeType: S}
        - {AttributeName: GSI1SK, AttributeType: S}
        - {AttributeName: GSI2PK, AttributeType: S}
        - {AttributeName: GSI2SK, AttributeType: S}
      KeySchema:
        - {AttributeName: PK, KeyType: HASH}
        - {AttributeName: SK, KeyType: RANGE}
      GlobalSecondaryIndexes:
        - IndexName: GSI1
          KeySchema:
            - {AttributeName: GSI1PK, KeyType: HASH}
            - {AttributeName: GSI1SK, KeyType: RANGE}
          Projection: {ProjectionType: ALL}
        - IndexName: GSI2
          KeySchema:
            - {AttributeName: GSI2PK, KeyType: HASH}
            - {AttributeName: GSI2SK, KeyType: RANGE}
          Projection: {ProjectionType: ALL}

  CursorSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: Signs the API's paging cursors
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  # A caller's id comes from this pool, so the table's accounts are unreachable without it.
  UserPool:
    Type: AWS::Cognito::UserPool
    Condition: UsesCognito
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      DeletionProtection: ACTIVE
      UsernameAttributes: [email]
      UsernameConfiguration: {CaseSensitive: false}
      AutoVerifiedAttributes: [email]
      UserAttributeUpdateSettings: {AttributesRequireVerificationBeforeUpdate: [email]}
      AccountRecoverySetting:
        RecoveryMechanisms: [{Name: verified_email, Priority: 1}]
      AdminCreateUserConfig:
        AllowAdminCreateUserOnly: !If [ForbidsSignUp, true, false]
      MfaConfiguration: OPTIONAL
      EnabledMfas: [SOFTWARE_TOKEN_MFA]
      Policies:
        PasswordPolicy: {MinimumLength: 12}

  UserPoolClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: UsesCognito
    Properties:
      UserPoolId: !Ref UserPool
      ExplicitAuthFlows:
        - ALLOW_USER_SRP_AUTH
        - ALLOW_REFRESH_TOKEN_AUTH
        - ALLOW_ADMIN_USER_PASSWORD_AUTH
      PreventUserExistenceErrors: ENABLED

  AdminGroup:
    Type: AWS::Cognito::UserPoolGroup
    Condition: UsesCognito
    Properties:
      UserPoolId: !Ref UserPool
      GroupName: admin
      Description: May do everything

  PaymentsGroup:
    Type: AWS::Cognito::UserPoolGroup
    Condition: UsesCognito
    Properties:
      UserPoolId: !Ref UserPool
      GroupName: payments
      Description: May record payments and refunds

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  Alarms:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: {TopicArn: !Ref Alarms, Protocol: email, Endpoint: !Ref AlarmEmail}

  ServerErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered with a 5xx
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - {Name: ApiId, Value: !Ref Api}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FunctionErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function crashed or timed out, or a scheduled task failed
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - {Name: FunctionName, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FunctionThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda refused invocations for lack of concurrency
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions:
        - {Name: FunctionName, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ReadThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB throttled reads
      Namespace: AWS/DynamoDB
      MetricName: ReadThrottleEvents
      Dimensions:
        - {Name: TableName, Value: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  WriteThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB throttled writes
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions:
        - {Name: TableName, Value: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  LatencyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The slowest 1% of requests have been slow for 15 minutes
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions:
        - {Name: ApiId, Value: !Ref Api}
      ExtendedStatistic: p99
      Period: 300
      EvaluationPeriods: 3
      Threshold: !Ref LatencyAlarmMs
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  ApiUrl:
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  TableName:
    Value: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
  UserPoolId:
    Condition: UsesCognito
    Value: !Ref UserPool
  UserPoolClientId:
    Condition: UsesCognito
    Value: !Ref UserPoolClient
  AlarmTopic:
    Value: !Ref Alarms
